// Saving files, and links to positions.
import type { Position } from '../../core/position.js';
import { renderSvg, type SvgView } from '../../diagram/svg.js';
import { formatFen } from '../../notation/fen.js';
import { makePgn } from '../../records/pgn-writer.js';
import type { GameRecord } from '../../records/record.js';
import type { SiteConfig } from '../site-config.js';
import { preferences } from './preferences.js';
import { formatRoute, type Route } from './route.js';
import { filesFor } from './variant-files.js';

/** A picture's pixels for each of the SVG's. */
const PNG_SCALE = 2;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadPgn(record: GameRecord): void {
  const { notation, language } = preferences;
  download(`${record.variant.id}.pgn`, makePgn(record, { notation, traditional: language === 'zh-Hant' }));
}

export async function renderPng(position: Position, view: SvgView): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([renderSvg(position, view)], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The fields of a route that give a position. They hold the variant files of a game that the site lacks. */
export function positionFields(site: SiteConfig, position: Position): Route {
  const needed = filesFor(position.variant.id);
  const files = JSON.stringify(needed);
  const isKnown = needed.length === 0 || files === JSON.stringify(site.variantFiles);
  return { fen: formatFen(position), files: isKnown ? undefined : files };
}

export const linkTo = (site: SiteConfig, position: Position): string =>
  new URL(formatRoute({ game: position.variant.id, ...positionFields(site, position) }), location.href).href;
