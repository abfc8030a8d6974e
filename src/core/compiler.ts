import { InputError } from '../definition/errors.js';
import { msg } from '../definition/phrase.js';
import type { AttackPaths } from './attack-paths.js';
import { Moves, type Piece, Pieces, Slots } from './encoding.js';
import type { Layout } from './layout.js';
import type { Tracer } from './trace.js';

/** Which Zobrist keys a state slot is part of. */
export const enum Hashed {
  /** Both: positions that differ in it are different positions. */
  Always,
  /** Only the search's key: it changes the future, but not what counts as a repetition. */
  InSearch,
}

/** What mechanics tell the search and the FEN reader about a game. */
export interface Traits {
  /** A seat may have to capture, so a position cannot be judged while a capture is on. */
  forcedCaptures: boolean;
  /** Losing pieces is the way to win. */
  winsByLosing: boolean;
  /** A check that is no mate brings the win nearer. */
  checksCount: boolean;
  /** A seat may move twice running. */
  extraPlies: boolean;
  /** The mask of the kinds whose capture ends the game or puts a seat out, though check does not protect them. */
  vitalKinds: number;
  /** A mechanic checks the number of royal pieces in a FEN, in place of "exactly one a side". */
  countsRoyals: boolean;
  /** A capture that leaves a seat fewer pieces than this puts it out. */
  fewestPieces: number;
  /** Whoever puts a seat out takes over its armies. */
  inheritsArmies: boolean;
  /** By kind: how mechanics change the strength that a piece's own paths would give it. */
  readonly powers: Map<number, Power>;
}

export interface Power {
  /** How many more cells it attacks from a typical place. */
  readonly targets?: number;
  /** How much each of its captures is worth, against an ordinary one. */
  readonly factor?: number;
}

/** State or tables that several mechanics, or a mechanic and the evaluation, share. The factory is its own key. */
export type Service<T> = (compiler: Compiler) => T;

/** What a rule binds to. It hands out state slots and move tags, and collects what the kernel must know. */
export class Compiler {
  readonly slots: Hashed[] = new Array<Hashed>(Slots.FirstFree).fill(Hashed.Always);
  /** For each piece, 1 if a capture by it or of it does more than the core would. */
  readonly volatile = new Uint8Array(Pieces.Count);
  /** For each piece, how many cells of a line it fills as a screen; 0 if it is none. */
  readonly thickness = new Uint8Array(Pieces.Count);
  readonly services = new Map<Service<unknown>, unknown>();
  readonly traits: Traits = {
    forcedCaptures: false,
    winsByLosing: false,
    checksCount: false,
    extraPlies: false,
    vitalKinds: 0,
    countsRoyals: false,
    fewestPieces: 0,
    inheritsArmies: false,
    powers: new Map(),
  };
  /** The tags that mark a move as a capture, whatever stands on its last cell. */
  captureTags = 0;
  private tagBits = 0;

  constructor(
    readonly layout: Layout,
    readonly tracer: Tracer,
    readonly attackPaths: AttackPaths,
  ) {
    for (const piece of layout.pieces) this.thickness[piece] = layout.definitionOf(piece).neverScreens ? 0 : 1;
    this.traits.extraPlies = layout.game.rules.some((rule) => rule.extraPlies);
  }

  /** Claims a state slot, which starts at 0, and returns its index. */
  slot(hashed: Hashed = Hashed.Always): number {
    if (this.slots.length === Slots.Count) {
      throw new InputError(msg`the rules of ${this.layout.game.id} need more than ${Slots.Count} state slots`);
    }
    return this.slots.push(hashed) - 1;
  }

  /** Claims bits of the move, and returns their mask. */
  tag({ bits = 1, captures = false } = {}): number {
    const mask = ((1 << bits) - 1) << (Moves.TagShift + this.tagBits);
    this.tagBits += bits;
    if (this.tagBits > Moves.TagBits) {
      throw new InputError(msg`the rules of ${this.layout.game.id} need more than ${Moves.TagBits} bits of move tags`);
    }
    if (captures) this.captureTags |= mask;
    return mask;
  }

  /** Every army's pieces of one kind. */
  piecesNamed(name: string): Piece[] {
    const kinds = this.layout.kindMask([name]);
    return this.layout.pieces.filter((piece) => (kinds >> piece) & 1);
  }

  /** A test of whether a service's slot is not 0. It always fails unless an earlier mechanic uses that service. */
  isSet(service: Service<{ readonly slot: number }>): (position: { readonly slots: Int32Array }) => boolean {
    const slot = this.services.has(service) ? this.use(service).slot : -1;
    return ({ slots }) => slot >= 0 && slots[slot] !== 0;
  }

  /** The game's one instance of a service, made on first use. */
  use<T>(service: Service<T>): T {
    if (!this.services.has(service)) this.services.set(service, service(this));
    return this.services.get(service) as T;
  }
}
