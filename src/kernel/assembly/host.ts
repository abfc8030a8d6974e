// What the kernel asks of TypeScript. `../interface.ts` describes each function.

export declare function compileProgram(piece: i32, cell: i32): i32;
export declare function compileAttackRow(cell: i32): i32;
export declare function overflow(): void;

export declare function afterMove(): void;
export declare function finishPly(next: i32): i32;
export declare function settlePly(): void;
export declare function endingVerdict(): i32;
export declare function isAttackedByRule(cell: i32, seat: i32, marks: bool): bool;
export declare function addMoves(level: i32, size: i32, want: i32): i32;
export declare function refineMoves(level: i32, size: i32, want: i32, isWhole: bool): i32;
export declare function isKnownLegal(move: i32): bool;
export declare function revealedByRule(move: i32): i32;
export declare function isSeatIn(seat: i32): bool;
export declare function countSeatsIn(): i32;
export declare function verdictWhenStuck(inCheck: bool): i32;

export declare function compileTropismRow(cell: i32): i32;
export declare function mechanicsScore(): i32;

export declare function ttProbe(low: i32, high: i32): i32;
export declare function ttStore(low: i32, high: i32, move: i32, score: i32, depth: i32, bound: i32): void;
export declare function poll(): void;
export declare function judge(): i32;

export declare function perftProbe(depth: i32): f64;
export declare function perftStore(depth: i32, count: f64): void;
export declare function visitLeaf(): void;
