// The parts of a move's input that are not on the board.
import type { JSX } from 'preact';
import { becomesOf, fromOf, homeArmy, isDrop, type Move, pieceAfter, pieceOf } from '../../../core/encoding.js';
import type { Position } from '../../../core/position.js';
import { describeIdleMove, describePly } from '../../../explain/moves.js';
import { moveTypeOf } from '../../../game/inspect.js';
import { WEB } from '../../../i18n/web.js';
import type { MoveInput } from '../../../session/move-input.js';
import { capitalize } from '../labels.js';
import { display, say } from '../preferences.js';
import { Button, Dialog, Entry } from './controls.js';
import { PieceIcon } from './piece.js';

interface Props {
  readonly position: Position;
  readonly input: MoveInput | undefined;
}

function Answer({ position, input, move }: Props & { move: Move }): JSX.Element {
  const piece = isDrop(move)
    ? pieceOf(homeArmy(position.seat), becomesOf(move))
    : pieceAfter(position.board[fromOf(move)], move);
  const changes = input?.question.some((each) => becomesOf(each) !== 0);
  return (
    <Button action={() => input?.play(move)}>
      {changes && piece !== 0 && <PieceIcon variant={position.variant} piece={piece} />}
      {describePly(position, { move, outcome: 0 }, display())}
    </Button>
  );
}

/** Buttons for a pass and a draw from the pool, and the question that a move with a choice asks. */
export function MoveButtons({ position, input }: Props): JSX.Element | null {
  if (!input) return null;
  const nameOf = (move: Move): string =>
    moveTypeOf(position, move) === 'draw' ? say(WEB.takePiece) : capitalize(say(describeIdleMove(position, move).name));
  return (
    <>
      {input.offBoard.map((move) => (
        <Button
          key={move}
          class={moveTypeOf(position, move) === 'draw' || input.mustPass ? 'off-board primary' : 'off-board'}
          action={() => input.play(move)}
        >
          {nameOf(move)}
        </Button>
      ))}
      {input.question.length > 0 && (
        <Dialog title={say(WEB.whichMove)} dismiss={() => input.pick()}>
          {input.question.map((move) => (
            <Answer key={move} {...{ position, input, move }} />
          ))}
        </Dialog>
      )}
    </>
  );
}

export const MoveEntry = ({ input }: Pick<Props, 'input'>): JSX.Element => (
  <Entry label={say(WEB.typeMove)} action={(text) => input?.type(text)} />
);
