import { checkDefinition } from '../definition/check.js';
import { AttackPaths } from './attack-paths.js';
import { Compiler, type Hashed, type Service, type Traits } from './compiler.js';
import { armyOf, CheckFlag, PieceFlag, Pieces } from './encoding.js';
import { HANDS } from './hands.js';
import { Kernel } from './kernel.js';
import { Layout } from './layout.js';
import type { Definition, Mechanic, Rule } from './mechanic.js';
import { Programs } from './programs.js';
import { Tracer } from './trace.js';

const HOOK_NAMES = [
  ...(['stuck'] as const),
  ...(['add', 'isKnownLegal', 'filter', 'expand', 'fallback', 'attacks', 'reveals', 'after', 'turn'] as const),
  ...(['settle', 'ending', 'checked', 'isFoulMate', 'isGuarded', 'out', 'count', 'progress', 'evaluate'] as const),
];

/** For each hook, its implementations in running order. */
export type Hooks = { readonly [Name in (typeof HOOK_NAMES)[number]]: readonly NonNullable<Mechanic[Name]>[] };

/** Each WebAssembly memory reserves gigabytes of addresses, and a process has room for only about a hundred. */
const MAX_SHARED_KERNELS = 48;
/** The variants that have a shared kernel, the oldest first. */
const withKernels: WeakRef<Variant>[] = [];

/** A definition compiled into tables. It never changes, and any number of positions share it. */
export class Variant {
  readonly id: string;
  /** @internal */
  readonly layout: Layout;
  /** @internal */
  readonly tracer: Tracer;
  /** @internal */
  readonly programs: Programs;
  /** @internal */
  readonly attackPaths: AttackPaths;
  /** @internal The definition's rules in running order, each at the index of its mechanic. */
  readonly rules: readonly Rule[];
  /** @internal */
  readonly mechanics: readonly Mechanic[];
  /** @internal */
  readonly hooks: Hooks;
  /** @internal */
  readonly traits: Readonly<Traits>;
  readonly seats: number;
  /** @internal The check flags that a legal move must not leave on the mover's royal piece. */
  readonly forbidden: number;
  /** @internal */
  readonly flags = new Uint8Array(Pieces.Count);
  /** @internal */
  readonly thickness: Uint8Array;
  /** @internal */
  readonly volatile: Uint8Array;
  /** @internal */
  readonly captureTags: number;
  /** @internal */
  readonly slots: readonly Hashed[];
  /** @internal Room enough for the moves of any position. */
  readonly maxMoves: number;
  #kernel: Kernel | undefined;
  private royalArmies = 0;
  private readonly services: ReadonlyMap<Service<unknown>, unknown>;

  /** `runningOrder` lists the ids of all mechanics. */
  constructor(
    readonly definition: Definition,
    runningOrder: readonly string[],
  ) {
    checkDefinition(definition);
    this.id = definition.id;
    this.seats = definition.seats.length;
    this.layout = new Layout(definition);
    this.tracer = new Tracer(this.layout);
    this.programs = new Programs(this.layout, this.tracer);
    this.attackPaths = new AttackPaths(this.layout, this.tracer);

    const compiler = new Compiler(this.layout, this.tracer, this.attackPaths);
    this.rules = definition.rules.toSorted((a, b) => runningOrder.indexOf(a.id) - runningOrder.indexOf(b.id));
    this.mechanics = this.rules.map((rule) => rule.bind(compiler));
    this.hooks = collectHooks(this.mechanics);
    this.traits = compiler.traits;
    this.thickness = compiler.thickness;
    this.volatile = compiler.volatile;
    this.captureTags = compiler.captureTags;
    this.slots = compiler.slots;
    this.services = compiler.services;
    this.forbidden = definition.facing?.forbidden ? CheckFlag.Check | CheckFlag.Facing : CheckFlag.Check;
    // Mechanics may double the moves twice over, and add a few for each cell.
    this.maxMoves = 4 * (this.programs.maxMoves + this.layout.places);
    for (const { cells } of this.find(HANDS)?.drops ?? []) this.maxMoves += cells.length;

    for (const piece of this.layout.pieces) {
      const { royal, makesProgress } = this.layout.definitionOf(piece);
      this.flags[piece] = (royal ? PieceFlag.Royal : 0) | (makesProgress ? PieceFlag.MakesProgress : 0);
      if (royal) this.royalArmies |= 1 << armyOf(piece);
    }
    // A record holds its variant. JSON and `structuredClone` must skip the tables, which are large and hold functions.
    for (const key of Object.keys(this))
      Object.defineProperty(this, key, { enumerable: key === 'id' || key === 'seats' });
  }

  /** @internal The kernel for all the game's positions that have none of their own. It is started on first use. */
  sharedKernel(): Kernel {
    if (this.#kernel === undefined) {
      const oldest =
        withKernels.push(new WeakRef(this)) > MAX_SHARED_KERNELS ? withKernels.shift()?.deref() : undefined;
      if (oldest) oldest.#kernel = undefined;
      this.#kernel = new Kernel(this);
    }
    return this.#kernel;
  }

  /** @internal The game's instance of a service, if any of its mechanics uses it. */
  find<T>(service: Service<T>): T | undefined {
    return this.services.get(service) as T | undefined;
  }

  /** @internal Whether the army has a royal kind, so that check binds its seat. */
  hasRoyal(army: number): boolean {
    return ((this.royalArmies >> army) & 1) === 1;
  }
}

function collectHooks(mechanics: readonly Mechanic[]): Hooks {
  const all = (name: keyof Hooks): unknown[] => mechanics.flatMap((mechanic): unknown => mechanic[name] ?? []);
  return Object.fromEntries(HOOK_NAMES.map((name) => [name, all(name)])) as Record<keyof Hooks, never[]>;
}
