import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import { Blocker, Trigger } from '../kernel/constants.js';
import { type KernelInstance, startKernel } from '../kernel/instance.js';
import type {
  EvaluationImports,
  KernelExports,
  KernelImports,
  PerftImports,
  SearchImports,
} from '../kernel/interface.js';
import { Cache, Game, Scratch, State, Table } from '../kernel/memory-map.js';
import { Arena } from './arena.js';
import { POOL } from './chance.js';
import { Hashed } from './compiler.js';
import { armyOf, Cells, homeArmy, Pieces } from './encoding.js';
import { HANDS, writeHands } from './hands.js';
import { HELD } from './held.js';
import { Lines } from './lines.js';
import { Position } from './position.js';
import { masksOf, ProgramWriter } from './program-writer.js';
import { Random } from './random.js';
import { RuleHooks } from './rule-hooks.js';
import { writeTriggers } from './triggers.js';
import type { Variant } from './variant.js';

/** As in the kernel: how deep generations may nest. */
const HOST_LISTS = 4;
/** The kernel writes a few moves past the end of a list. */
const LIST_SLACK = 64;
/** Room for the lists of a long line of usual positions. A search that has filled it goes no deeper. */
const MOVE_STACK_BYTES = 2 ** 21;
/** For alignment, the promotion tables, the hands and the pool. */
const SMALL_TABLES_BYTES = 2 ** 18;

/** All of `Game`. */
const FIXED_WORDS = Array.from({ length: (Game.End - Game.Places) / 4 }, (_, index) => Game.Places + 4 * index);

export interface KernelOptions {
  /** Room for the tables that an evaluation and a search will add. */
  readonly extraBytes?: number;
  readonly start?: (bytes: number, host: KernelImports) => KernelInstance;
}

/** One instance of the kernel, with one game's tables in its memory. It works on the one position that lies there. */
export class Kernel {
  exports: KernelExports;
  readonly arena: Arena;
  readonly isWebAssembly: boolean;
  /** The position in the kernel's memory. It is the one that hooks are given. */
  readonly position: Position;
  /** The bytes of that position, and those of an empty board. */
  readonly state: Uint8Array;
  readonly blank: Uint8Array;
  /** In a shared kernel: the position whose state it holds now. */
  occupant: Position | undefined;
  // Whoever evaluates, searches or counts on this kernel sets one of these first.
  evaluationHost!: EvaluationImports;
  searchHost!: SearchImports;
  perftHost!: PerftImports;
  private readonly instance: KernelInstance;
  private readonly programs: ProgramWriter;
  private readonly hooks: RuleHooks;

  constructor(
    readonly variant: Variant,
    { extraBytes = 0, start = startKernel }: KernelOptions = {},
  ) {
    const { layout, programs, attackPaths } = variant;
    const bitsetBytes = 16 * Math.ceil((layout.places + 1) / 128);
    const rowHeads = (layout.places + 1) * bitsetBytes;
    const listBytes = 4 * (variant.maxMoves + LIST_SLACK);
    // A node's moves, their sort keys and its bad captures take up to three lists.
    const sizes = {
      hostLists: HOST_LISTS * listBytes,
      pieceMoves: listBytes,
      moveStack: MOVE_STACK_BYTES + 6 * listBytes,
      landings: (3 * 256 * masksOf(variant).length) << layout.armies.length,
      byPieceSquare: (16 + bitsetBytes) * layout.pieceSquares,
      programs: programs.bytes + Lines.bytesFor(programs.rays, layout.places),
      attackRows: layout.places * (rowHeads + 4 * layout.pieceSquares + 16) + attackPaths.bytes,
    };
    const bytes = Object.values(sizes).reduce(
      (sum, size) => sum + size,
      Table.JournalEnd + SMALL_TABLES_BYTES + extraBytes,
    );
    this.instance = start(bytes, this.imports());
    const { exports, buffer, isWebAssembly } = this.instance;
    const arena = new Arena(buffer, Table.JournalEnd);
    this.exports = exports;
    this.arena = arena;
    this.isWebAssembly = isWebAssembly;

    arena.set(Game.BitsetBytes, bitsetBytes);
    arena.set(Game.RowHeads, rowHeads);
    arena.set(Game.ListBytes, listBytes);
    arena.set(Game.HostLists, arena.allocate(sizes.hostLists, 64));
    arena.set(Game.PieceMoves, arena.allocate(sizes.pieceMoves, 64));
    arena.set(Game.MoveStack, arena.allocate(sizes.moveStack, 64));
    arena.set(Game.MoveStackLimit, arena.allocate(0) - 3 * listBytes);
    arena.set(Game.Landings, arena.allocate(sizes.landings, 64));
    this.writeGame();
    this.writeKeys();
    writeTriggers(variant, arena);
    this.programs = new ProgramWriter(variant, arena);

    this.state = arena.bytes.subarray(0, State.Lists + (layout.armies.length + 1) * State.ListBytes);
    this.position = new Position(variant, this);
    this.hooks = new RuleHooks(this);
    this.clearBoard();
    this.blank = this.state.slice();
  }

  /**
   * Compiles the kernel again for this game, which pays for long work. `more` are the addresses of further words that will
   * never change.
   */
  specialise(more: readonly number[]): void {
    this.exports = this.instance.specialise([...FIXED_WORDS, ...more]);
  }

  private writeGame(): void {
    const { variant, arena } = this;
    const { layout, thickness } = variant;
    const { bytes, halves, words } = arena;
    arena.set(Game.Places, layout.places);
    arena.set(Game.Seats, variant.seats);
    arena.set(Game.Armies, layout.armies.length);
    arena.set(Game.Forbidden, variant.forbidden);
    arena.set(Game.CaptureTags, variant.captureTags);
    bytes.set(variant.flags, Table.Flags);
    bytes.set(thickness, Table.Thickness);
    bytes.set(variant.volatile, Table.Volatile);
    bytes[Table.Vacant] = 4;
    words.set(variant.programs.victims, Table.Victims / 4);
    words.set(layout.rows, Table.Rows / 4);
    for (const piece of layout.pieces) {
      const isScreen = thickness[piece] > 0;
      bytes[Table.Screens + piece] = isScreen ? 4 : 0;
      halves[Table.Blockers / 2 + piece] = isScreen
        ? Blocker.Piece / thickness[piece]
        : Blocker.Piece | Blocker.Barrier;
    }
    const hands = variant.find(HANDS);
    if (hands) writeHands(hands, layout, arena);
    const pool = variant.find(POOL);
    if (!pool) return;
    const pieces = pool.pieces.toSorted((a, b) => armyOf(a) - armyOf(b));
    arena.set(Game.Pool, arena.addWords(pieces.flatMap((piece) => [piece, pool.slots[piece]])));
    arena.set(Game.PoolEnd, arena.allocate(0));
    arena.set(Game.HiddenKind, pool.hiddenKind);
    arena.set(Game.HeldSlot, variant.find(HELD)?.slot ?? 0);
  }

  private writeKeys(): void {
    const { variant, arena } = this;
    const random = new Random(1);
    const keys = arena.allocate(8 * variant.layout.pieceSquares, 8);
    arena.set(Game.Keys, keys);
    for (let i = keys / 4, end = i + 2 * variant.layout.pieceSquares; i < end; i++) arena.words[i] = random.int();
    for (const [slot, hashed] of variant.slots.entries()) {
      const [low, high] = [random.int() | 1, random.int() | 1];
      arena.words.set([low, hashed === Hashed.InSearch ? 0 : high], Table.SlotKeys / 4 + 2 * slot);
    }
  }

  /** Leaves an empty board, with each seat moving its own army. */
  private clearBoard(): void {
    const { arena, position, variant } = this;
    arena.bytes[State.Board + Cells.Wall] = Pieces.Wall;
    arena.set(State.MoveNumber, 1);
    arena.set(State.Triggers, Trigger.Always);
    arena.set(State.CheckFlags, Cache.Unknown);
    position.royals.fill(Cells.Nowhere);
    for (let seat = 0; seat < variant.seats; seat++) position.setOwnArmies(seat, 1 << homeArmy(seat));
    arena.set(State.JournalSize, 0);
  }

  private imports(): KernelImports {
    return {
      compileProgram: (piece, cell) => this.programs.compile(piece, cell),
      compileAttackRow: (cell) => this.variant.attackPaths.writeRow(this.arena, cell),
      overflow: () => {
        this.occupant = undefined;
        this.arena.set(Scratch.Level, 0);
        throw new InputError(msg`this game of ${this.variant.id} is too long, or has too many moves, to be followed`);
      },
      afterMove: () => this.hooks.afterMove(),
      finishPly: (next) => this.hooks.finishPly(next),
      settlePly: () => this.hooks.settlePly(),
      endingVerdict: () => this.hooks.endingVerdict(),
      isAttackedByRule: (cell, seat, marks) => this.hooks.isAttackedByRule(cell, seat, marks),
      addMoves: (level, size, want) => this.hooks.addMoves(level, size, want),
      refineMoves: (level, size, want, isWhole) => this.hooks.refineMoves(level, size, want, isWhole),
      isKnownLegal: (move) => this.hooks.isKnownLegal(move),
      revealedByRule: (move) => this.hooks.revealedByRule(move),
      isSeatIn: (seat) => this.hooks.isSeatIn(seat),
      countSeatsIn: () => this.hooks.countSeatsIn(),
      verdictWhenStuck: (inCheck) => this.hooks.verdictWhenStuck(inCheck),
      compileTropismRow: (cell) => this.evaluationHost.compileTropismRow(cell),
      mechanicsScore: () => this.evaluationHost.mechanicsScore(),
      ttProbe: (low, high) => this.searchHost.ttProbe(low, high),
      ttStore: (low, high, move, score, depth, bound) => this.searchHost.ttStore(low, high, move, score, depth, bound),
      poll: () => this.searchHost.poll(),
      judge: () => this.searchHost.judge(),
      perftProbe: (depth) => this.perftHost.perftProbe(depth),
      perftStore: (depth, count) => this.perftHost.perftStore(depth, count),
      visitLeaf: () => this.perftHost.visitLeaf(),
    };
  }
}
