import { checkDefinition } from '../definition/check.js';
import { InputError } from '../definition/errors.js';
import { Compiler, type Hashed, type Service, type Traits } from './compiler.js';
import { armyOf, Pieces } from './encoding.js';
import { Hazard, Load } from './lanes.js';
import { Layout } from './layout.js';
import type { Definition, FenField, Mechanic, Rule } from './mechanic.js';
import { compilePrograms, type Programs } from './programs.js';
import { Random } from './random.js';
import { Threats } from './threats.js';
import { Tracer } from './trace.js';

type HookName =
  | 'add'
  | 'vouches'
  | 'amend'
  | 'attacks'
  | 'reveals'
  | 'after'
  | 'turn'
  | 'settle'
  | 'ending'
  | 'checked'
  | 'out'
  | 'count'
  | 'progress';

/** For each hook, its implementations in running order. */
export type Hooks = { readonly [Name in HookName]: readonly NonNullable<Mechanic[Name]>[] };

export const enum PieceFlag {
  Royal = 1,
  MakesProgress = 2,
}

/** A definition compiled into tables. It never changes, and any number of positions share it. */
export class Variant {
  readonly id: string;
  readonly layout: Layout;
  readonly tracer: Tracer;
  readonly programs: Programs;
  readonly threats: Threats;
  /** The definition's rules in running order, each at the index of its mechanic. */
  readonly rules: readonly Rule[];
  readonly mechanics: readonly Mechanic[];
  readonly hooks: Hooks;
  readonly traits: Readonly<Traits>;
  readonly seats: number;
  /** Whether any hook runs when a move is made. */
  readonly hooked: boolean;
  /** The hazards that a legal move must not leave on the mover's royal piece. */
  readonly forbidden: number;
  readonly flags = new Uint8Array(Pieces.Count);
  readonly thickness: Uint8Array;
  /** For each piece, the `Load` that it puts on a lane from each of its cells. */
  readonly loads = new Int32Array(Pieces.Count);
  readonly volatile: Uint8Array;
  readonly hasVolatile: boolean;
  readonly captureTags: number;
  readonly words: readonly Hashed[];
  /** Two Zobrist halves for each spot. */
  readonly spotKeys: Int32Array;
  /** Two odd multipliers for each word. */
  readonly wordKeys: Int32Array;
  /** Room enough for the moves of any position. */
  readonly mostMoves: number;
  private royalArmies = 0;
  private readonly services: ReadonlyMap<Service<unknown>, unknown>;

  constructor(readonly definition: Definition) {
    checkDefinition(definition);
    this.id = definition.id;
    this.seats = definition.seats.length;
    this.layout = new Layout(definition);
    this.tracer = new Tracer(this.layout);
    this.programs = compilePrograms(this.layout, this.tracer);
    this.threats = new Threats(this.layout, this.tracer);

    const compiler = new Compiler(this.layout, this.tracer, this.threats);
    this.rules = definition.rules.toSorted((a, b) => a.order - b.order);
    this.mechanics = this.rules.map((rule) => rule.bind(compiler));
    checkFields(this.rules, this.mechanics);
    this.hooks = collectHooks(this.mechanics);
    this.hooked = this.hooks.after.length + this.hooks.turn.length + this.hooks.settle.length > 0;
    this.traits = compiler.traits;
    this.thickness = compiler.thickness;
    this.volatile = compiler.volatile;
    this.hasVolatile = compiler.volatile.includes(1);
    this.captureTags = compiler.captureTags;
    this.words = compiler.words;
    this.services = compiler.services;
    this.forbidden = definition.facing?.forbidden ? Hazard.Check | Hazard.Facing : Hazard.Check;
    // Mechanics may double the moves twice over, and add a few for each cell.
    this.mostMoves = 4 * (this.programs.mostMoves + this.layout.places);

    for (const piece of this.layout.pieces) {
      const { royal, makesProgress } = this.layout.definitionOf(piece);
      this.flags[piece] = (royal ? PieceFlag.Royal : 0) | (makesProgress ? PieceFlag.MakesProgress : 0);
      if (royal) this.royalArmies |= 1 << armyOf(piece);
      const thickness = this.thickness[piece];
      this.loads[piece] = thickness === 0 ? Load.Piece | Load.Barrier : Load.Piece / thickness;
    }
    const random = new Random(1);
    this.spotKeys = new Int32Array(2 * this.layout.spots).map(() => random.int());
    this.wordKeys = new Int32Array(2 * this.words.length).map(() => random.int() | 1);
  }

  /** The game's instance of a service, if any of its mechanics uses it. */
  find<T>(service: Service<T>): T | undefined {
    return this.services.get(service) as T | undefined;
  }

  /** Whether the army has a royal kind, so that check binds its seat. */
  hasRoyal(army: number): boolean {
    return ((this.royalArmies >> army) & 1) === 1;
  }
}

/** Refuses mechanics that would write the same field of a FEN. */
function checkFields(rules: readonly Rule[], mechanics: readonly Mechanic[]): void {
  const owners = new Map<FenField['slot'], string>();
  for (const [index, { id }] of rules.entries()) {
    for (const { slot } of mechanics[index].fields ?? []) {
      const other = owners.get(slot);
      if (other)
        throw new InputError(`the mechanics ${other} and ${id} do not go together: they need the same FEN field`);
      owners.set(slot, id);
    }
  }
}

function collectHooks(mechanics: readonly Mechanic[]): Hooks {
  const all = <Name extends HookName>(name: Name): NonNullable<Mechanic[Name]>[] =>
    mechanics.flatMap((mechanic) => mechanic[name] ?? []) as NonNullable<Mechanic[Name]>[];
  return {
    add: all('add'),
    vouches: all('vouches'),
    amend: all('amend'),
    attacks: all('attacks'),
    reveals: all('reveals'),
    after: all('after'),
    turn: all('turn'),
    settle: all('settle'),
    ending: all('ending'),
    checked: all('checked'),
    out: all('out'),
    count: all('count'),
    progress: all('progress'),
  };
}
