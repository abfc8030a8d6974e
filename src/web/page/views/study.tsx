import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { arrowsIn } from '../../../diagram/comment-arrows.js';
import { arrowsOfMove } from '../../../diagram/svg/arrows.js';
import { formatResult } from '../../../explain/moves.js';
import { recordTitle } from '../../../explain/record-title.js';
import { WEB } from '../../../i18n/web.js';
import { openingLines } from '../../../session/book/listing.js';
import { playerName } from '../../../session/review-summary.js';
import type { Study } from '../../../session/study.js';
import { display, preferences, say } from '../preferences.js';
import type { StudyScreen } from '../screens/study.js';
import { Button, Confirmation, Dialog, type Tab, Tabs, useApp, useStepKeys } from './controls.js';
import { DisplaySettings } from './display-settings.js';
import { Exports, PositionLink } from './exports.js';
import { Legend } from './legend.js';
import { arrowsOfLines, BookMoves, Lines, ScoreBar } from './lines.js';
import { MoveButtons, MoveEntry } from './move-controls.js';
import { MoveTree } from './move-tree.js';
import { PieceIcon } from './piece.js';
import { RecordList } from './record-list.js';
import { ReviewTab } from './review.js';
import { Rules } from './rules.js';
import { Table, viewOf } from './table.js';

interface Props {
  readonly screen: StudyScreen;
}

const STEPS = [
  { key: 'Home', sign: '«', label: WEB.toStart, isBack: true, take: (study: Study) => study.toStart() },
  { key: 'ArrowLeft', sign: '‹', label: WEB.back, isBack: true, take: (study: Study) => study.back() },
  { key: 'ArrowRight', sign: '›', label: WEB.forward, isBack: false, take: (study: Study) => study.forward() },
  { key: 'End', sign: '»', label: WEB.toEnd, isBack: false, take: (study: Study) => study.toEnd() },
];

/** What stays in view under every tab: the steps, and what a move on the board has to say or to ask. */
function Steps({ screen }: Props): JSX.Element {
  const { study, position, input, reveal, variant } = screen;
  useStepKeys(Object.fromEntries(STEPS.map(({ key, take }) => [key, () => screen.step(take)])));
  const result = study.game.result();
  return (
    <div class="steps">
      <div class="row">
        {STEPS.map(({ key, sign, label, isBack, take }) => (
          <Button
            key={key}
            class="step"
            label={say(label)}
            disabled={(isBack ? study.line : study.continuations()).length === 0}
            action={() => screen.step(take)}
          >
            {sign}
          </Button>
        ))}
        <Button action={() => screen.flip()}>{say(WEB.flip)}</Button>
        <MoveButtons position={position} input={input} />
      </div>
      <p class="turn" role="status">
        {screen.note?.() ?? (result.over && formatResult(position, result, display().style))}
      </p>
      {reveal && (
        <Dialog title={say(WEB.whichPiece)} dismiss={() => screen.step(() => {})}>
          {reveal.pieces.map((piece) => (
            <Button key={piece} action={() => screen.play(reveal.move, piece)}>
              <PieceIcon variant={variant} piece={piece} />
            </Button>
          ))}
        </Dialog>
      )}
    </div>
  );
}

function AnalysisTab({ screen }: Props): JSX.Element {
  const { study, position, variant } = screen;
  const opening = openingLines(variant, study.record.startFen, study.line, preferences.language);
  return (
    <>
      <p class="note title">{[recordTitle(study.record), ...opening].filter(Boolean).join('\n')}</p>
      <Lines screen={screen} />
      <Legend position={position} />
      <MoveTree screen={screen} />
      <BookMoves screen={screen} />
      <MoveEntry input={screen.input} />
    </>
  );
}

function MoreTab({ screen }: Props): JSX.Element {
  const app = useApp();
  const { study, position, viewer } = screen;
  const [isDeleting, askToDelete] = useState(false);
  const last = study.line.at(-1);
  return (
    <>
      <label class="field">
        <span>{say(WEB.comment)}</span>
        <textarea
          key={last ?? study}
          rows={3}
          defaultValue={study.comments.join('\n')}
          onInput={({ currentTarget }) => app.attempt(() => screen.comment(currentTarget.value))}
        />
      </label>
      <div class="row">
        <Button disabled={study.isOnMainLine} action={() => screen.step(() => study.promote())}>
          {say(WEB.promote)}
        </Button>
        <Button disabled={!last} action={() => askToDelete(true)}>
          {say(WEB.deleteMove)}
        </Button>
      </div>
      {isDeleting && (
        <Confirmation
          title={say(WEB.reallyDeleteMove)}
          close={() => askToDelete(false)}
          action={() => screen.step(() => study.deleteMove())}
        />
      )}
      <div class="row">
        <PositionLink to="new" position={position}>
          {say(WEB.playFromHere)}
        </PositionLink>
        <PositionLink to="edit" position={position}>
          {say(WEB.editPosition)}
        </PositionLink>
      </div>
      <DisplaySettings />
      <Exports
        position={position}
        view={viewOf({ position, viewer, lastMove: last?.move, arrows: arrowsIn(screen.variant, study.comments) })}
        record={() => study.record}
      />
    </>
  );
}

export function StudyView({ screen }: Props): JSX.Element {
  const { study, position, analysis, file, variant } = screen;
  const choices = study.continuations();
  const arrows = [
    ...(choices.length > 1 ? choices : []).flatMap(({ move }) => arrowsOfMove(move, { colour: 'blue', weight: 0.5 })),
    ...arrowsIn(variant, study.comments),
    ...arrowsOfLines(position, analysis.lines),
  ];
  const tabs: Tab[] = [
    [say(WEB.analysis), () => <AnalysisTab key="analysis" screen={screen} />],
    [say(WEB.review), () => <ReviewTab key="review" screen={screen} />],
    [say(WEB.rules), () => <Rules key="rules" variant={variant} />],
    [say(WEB.more), () => <MoreTab key="more" screen={screen} />],
  ];
  if (file && file.entries.length > 1) {
    const name = `${say(WEB.records)} (${file.entries.length})`;
    tabs.unshift([name, () => <RecordList key="file" file={file} current={screen.options.entry} />]);
  }
  return (
    <>
      <Table
        {...{ position, arrows }}
        viewer={screen.viewer}
        lastMove={study.line.at(-1)?.move}
        input={screen.input}
        mover={position.seat}
        player={(seat) => playerName(study.record, seat)}
      >
        <ScoreBar screen={screen} />
      </Table>
      <Tabs tabs={tabs}>
        <Steps screen={screen} />
      </Tabs>
    </>
  );
}
