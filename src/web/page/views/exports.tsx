import type { ComponentChildren, JSX } from 'preact';
import type { Position } from '../../../core/position.js';
import { renderSvg, type SvgView } from '../../../diagram/svg.js';
import { WEB } from '../../../i18n/web.js';
import { formatFen } from '../../../notation/fen.js';
import type { GameRecord } from '../../../records/record.js';
import { download, downloadPgn, linkTo, positionFields, renderPng } from '../downloads.js';
import { say } from '../preferences.js';
import { formatRoute } from '../route.js';
import { Button, useApp } from './controls.js';

interface Props {
  readonly position: Position;
  readonly view: SvgView;
  readonly record: () => GameRecord;
  /** More buttons, which come first. */
  readonly children?: ComponentChildren;
}

/** Text to copy. It stays in view, since a page that is not served over HTTPS has no clipboard. */
function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <div class="row">
      <label class="field wide">
        <span>{label}</span>
        <input type="text" readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      {navigator.clipboard && <Button action={() => navigator.clipboard.writeText(text)}>{say(WEB.copy)}</Button>}
    </div>
  );
}

/** A link to the screen that starts a game from a position, analyses it, or edits it. */
export function PositionLink(props: {
  to: 'new' | 'game' | 'edit';
  position: Position;
  children: string;
}): JSX.Element {
  const { to, position, children } = props;
  const side = to === 'new' ? String(position.seat + 1) : undefined;
  const href = formatRoute({ [to]: position.variant.id, ...positionFields(useApp().site, position), side });
  return (
    <a class="button" href={href}>
      {children}
    </a>
  );
}

/** The ways to take a game or its position out of the page. */
export function Exports({ position, view, record, children }: Props): JSX.Element {
  const { site } = useApp();
  const { id } = position.variant;
  return (
    <>
      <div class="row">
        {children}
        <Button action={() => downloadPgn(record())}>{say(WEB.savePgn)}</Button>
      </div>
      <div class="row">
        <Button action={async () => download(`${id}.png`, await renderPng(position, view))}>
          {say(WEB.savePicture, { format: 'PNG' })}
        </Button>
        <Button action={() => download(`${id}.svg`, renderSvg(position, view))}>
          {say(WEB.savePicture, { format: 'SVG' })}
        </Button>
      </div>
      <Copyable label={say(WEB.link)} text={linkTo(site, position)} />
      <Copyable label="FEN" text={formatFen(position)} />
    </>
  );
}
