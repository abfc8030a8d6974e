// Tells a kernel which hooks a game has, and when they must be called.
import { Trigger } from '../kernel/constants.js';
import { Feature, Game, Table } from '../kernel/memory-map.js';
import type { Arena } from './arena.js';
import { POOL } from './chance.js';
import { HANDS } from './hands.js';
import type { Mechanic, MoveTrigger } from './mechanic.js';
import type { Variant } from './variant.js';

/** One bit of a byte stands for each. */
const MAX_MOVE_TRIGGERS = 8;

/** Whether the only rule that changes a list of legal moves is that captures are compulsory. */
const hasCapturesFirst = ({ traits, mechanics }: Variant): boolean =>
  traits.forcedCaptures && mechanics.filter(({ filter, expand }) => filter ?? expand).length === 1;

function featuresOf(variant: Variant): number {
  const { hooks, mechanics, traits, definition, layout } = variant;
  const { facing } = definition;
  const hands = variant.find(HANDS);
  const features: [Feature, boolean][] = [
    [Feature.PlyHooks, mechanics.some(hasPlyHook)],
    [Feature.SettleHooks, hooks.settle.length > 0],
    [Feature.CapturesTrigger, mechanics.some(({ triggers }) => triggers?.ply?.captures)],
    [Feature.AttackHooks, hooks.attacks.length > 0],
    [Feature.FallbackHooks, hooks.fallback.length > 0],
    [Feature.KnownLegalHooks, hooks.isKnownLegal.length > 0],
    [Feature.Endings, hooks.ending.length > 0],
    [Feature.PositionalEndings, hooks.ending.some(({ isMaterial }) => !isMaterial)],
    [Feature.VolatilePieces, variant.volatile.includes(1)],
    [Feature.PromotionIsProgress, definition.adjudication.promotionIsProgress],
    [Feature.ForcedCaptures, traits.forcedCaptures],
    [Feature.CapturesFirst, hasCapturesFirst(variant)],
    [Feature.WinsByLosing, traits.winsByLosing],
    [Feature.SimpleChecks, layout.armies.length === 2 && hooks.attacks.length === 0 && (facing?.forbidden ?? true)],
    [Feature.ManyArmies, layout.armies.length > 2 || traits.inheritsArmies],
    [Feature.ShuttleRule, definition.adjudication.shuttleLoses === true],
    [Feature.Pool, variant.find(POOL) !== undefined],
    [Feature.Hands, hands !== undefined],
    [Feature.CapturesToHand, hands?.takesCaptures === true],
    [Feature.DropsMayNotCheck, hands?.mayCheck === false],
  ];
  return features.reduce((all, [feature, holds]) => (holds ? all | feature : all), 0);
}

const hasPlyHook = ({ after, turn, settle }: Mechanic): boolean => Boolean(after ?? turn ?? settle);

function writeMoveTriggers({ layout }: Variant, arena: Arena, triggers: readonly MoveTrigger[]): void {
  const table = arena.allocate(2 * layout.pieceSquares);
  arena.set(Game.MoveTriggers, table);
  for (const [index, { from, to }] of triggers.entries()) {
    // Triggers that share a bit only fire more often.
    const bit = 1 << (index % MAX_MOVE_TRIGGERS);
    for (const piece of layout.pieces) {
      for (const cell of layout.cells) {
        const at = table + 2 * (layout.rows[piece] + cell);
        if (from(piece, cell)) arena.bytes[at] |= bit;
        if (to(piece, cell)) arena.bytes[at + 1] |= bit;
      }
    }
  }
}

export function writeTriggers(variant: Variant, arena: Arena): void {
  let nextBit: number = Trigger.FirstSlot;
  const bitOf = (slot: number): number => {
    const address = Table.SlotTriggers + 4 * slot;
    if (arena.get(address) === 0) {
      arena.set(address, nextBit);
      nextBit <<= 1;
    }
    // Once the bits have run out, a slot counts as always set.
    return arena.get(address) || Trigger.Always;
  };
  const bitsOf = (slots: readonly number[] = []): number => slots.reduce((bits, slot) => bits | bitOf(slot), 0);
  const watch = (address: number, bits: number): void => arena.set(address, arena.get(address) | bits);

  for (const mechanic of variant.mechanics) {
    const { generation, quietOnly, ply } = mechanic.triggers ?? {};
    const bits = generation ? bitsOf(generation.slots) | (generation.checkFlags ?? 0) : Trigger.Always;
    const watchStages = (address: number): void => {
      if (!quietOnly) watch(address, bits);
      watch(address + 4, bits);
    };
    if (mechanic.add) watchStages(Game.AddTriggers);
    if (mechanic.expand) watchStages(Game.ExpandTriggers);
    if (mechanic.filter && !hasCapturesFirst(variant)) watch(Game.FilterTriggers, bits);
    if (hasPlyHook(mechanic)) watch(Game.PlyTriggers, ply ? bitsOf(ply.slots) : Trigger.Always);
  }
  writeMoveTriggers(
    variant,
    arena,
    variant.mechanics.flatMap(({ triggers }) => triggers?.ply?.moves ?? []),
  );
  arena.set(Game.Features, featuresOf(variant));
}
