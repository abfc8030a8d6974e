import type { JSX } from 'preact';
import { armyOf, NOBODY } from '../../../core/encoding.js';
import { InputError } from '../../../definition/errors.js';
import { errorText } from '../../../i18n/error-text.js';
import { WEB } from '../../../i18n/web.js';
import { capitalize, seatName } from '../labels.js';
import { preferences, say } from '../preferences.js';
import { type EditorScreen, RESERVE_COUNTS } from '../screens/editor.js';
import { Button, Entry, Select, Tabs } from './controls.js';
import { PositionLink } from './exports.js';
import { PieceIcon } from './piece.js';
import { Rules } from './rules.js';
import { Table } from './table.js';

function Tools({ screen }: { screen: EditorScreen }): JSX.Element {
  const { editor, variant, brush } = screen;
  const { layout, definition } = variant;
  const reserve = brush ? editor.reserveOf(brush) : undefined;
  const checked = screen.checked();
  const byArmy = [NOBODY, ...layout.armies].map((army) => layout.pieces.filter((piece) => armyOf(piece) === army));
  return (
    <>
      {byArmy
        .filter((pieces) => pieces.length > 0)
        .map((pieces) => (
          <div key={pieces[0]} class="row palette">
            {pieces.map((piece) => (
              <Button key={piece} pressed={brush === piece} action={() => screen.toggleBrush(piece)}>
                <PieceIcon variant={variant} piece={piece} />
              </Button>
            ))}
          </div>
        ))}
      <div class="row">
        <Button pressed={brush === 0} action={() => screen.toggleBrush(0)}>
          {say(WEB.erase)}
        </Button>
        <Button action={() => editor.clear()}>{say(WEB.clearBoard)}</Button>
        <Button action={() => screen.load()}>{say(WEB.startPosition)}</Button>
      </div>
      <p class="note">{say(screen.isRefused ? WEB.cannotStand : WEB.editorHelp)}</p>
      {reserve !== undefined && (
        <Select
          label={say(WEB.offBoard)}
          value={String(reserve)}
          options={RESERVE_COUNTS.map((count) => [String(count), String(count)])}
          action={(count) => editor.setReserve(brush ?? 0, Number(count))}
        />
      )}
      <Select
        label={say(WEB.sideToMove)}
        value={String(editor.position.seat)}
        options={definition.seats.map((_, seat) => [String(seat), seatName(editor.position, seat)])}
        action={(seat) => editor.setTurn(Number(seat))}
      />
      <Entry label={say(WEB.typeFen)} action={(fen) => screen.load(fen)} />
      {checked instanceof InputError ? (
        <p class="turn" role="status">
          {capitalize(errorText(checked, preferences.language))}
        </p>
      ) : (
        <div class="row">
          <PositionLink to="new" position={checked}>
            {say(WEB.play)}
          </PositionLink>
          <PositionLink to="game" position={checked}>
            {say(WEB.analyse)}
          </PositionLink>
        </div>
      )}
    </>
  );
}

export function EditorView({ screen }: { screen: EditorScreen }): JSX.Element {
  const { position } = screen.editor;
  return (
    <>
      <Table position={position} viewer={0} input={screen} mover={position.seat} />
      <Tabs
        tabs={[
          [say(WEB.editPosition), () => <Tools key="tools" screen={screen} />],
          [say(WEB.rules), () => <Rules key="rules" variant={screen.variant} />],
        ]}
      />
    </>
  );
}
