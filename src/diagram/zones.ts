// The named zones that a board shows, such as water and traps.
import type { Variant } from '../core/variant.js';
import type { Point } from '../definition/board.js';
import type { ZoneLook } from '../definition/zones.js';

export interface DrawnZone extends ZoneLook {
  readonly name: string;
  /** Those of every army's copy. */
  readonly points: readonly Point[];
}

/** In the order in which they are drawn, so a later one covers an earlier one. */
export function drawnZones({ definition, layout }: Variant): DrawnZone[] {
  return (definition.zones ?? []).flatMap((zone) => {
    if (!zone.look) return [];
    const cells = layout.cells.filter((cell) => layout.armies.some((army) => layout.zone(army, zone)[cell]));
    return { ...zone.look, name: zone.name ?? '', points: cells.map((cell) => layout.pointOf(cell)) };
  });
}
