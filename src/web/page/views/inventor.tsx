import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { WEB } from '../../../i18n/web.js';
import { download } from '../downloads.js';
import { say } from '../preferences.js';
import type { InventorScreen } from '../screens/inventor.js';
import { Button, FileButton } from './controls.js';

/** A fault starts with the file's name and a line, as in `games.yaml:12: `. */
function placeOf(fault: string, name: string): { line: number; cause: string } {
  const [, line = '1', cause = fault] = /^:(\d+)[:：] ?(.*)$/s.exec(fault.slice(name.length)) ?? [];
  return { line: Number(line), cause };
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTo(0, ((line - 4) * area.scrollHeight) / lines.length);
}

export function InventorView({ screen }: { screen: InventorScreen }): JSX.Element {
  const { file, check } = screen;
  const [area, gutter] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLPreElement>(null)];
  const faults = check?.faults.map((fault) => placeOf(fault, file.name)) ?? [];
  const faulty = new Set(faults.map(({ line }) => line));
  const numbers = file.text.split(/\r\n?|\n/).map((_, index) => `${faulty.has(index + 1) ? '▶ ' : ''}${index + 1}`);
  return (
    <>
      <section class="source">
        <pre ref={gutter} aria-hidden="true">
          {numbers.join('\n')}
        </pre>
        <textarea
          ref={area}
          aria-label={say(WEB.variantFile)}
          value={file.text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => screen.edit(currentTarget.value)}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
        />
      </section>
      <aside class="panel">
        <div class="tab">
          <p class="summary">{say(WEB.inventorHelp)}</p>
          <div class="row">
            <FileButton action={(chosen) => screen.open(chosen)}>{say(WEB.openVariantFile)}</FileButton>
            <Button action={() => download(file.name, file.text)}>{say(WEB.saveFile)}</Button>
          </div>
          <p role="status" class="turn">
            {!check
              ? say(WEB.checking)
              : faults.length > 0
                ? say(WEB.faults, { count: faults.length })
                : say(WEB.noFaults)}
          </p>
          <ul class="faults">
            {faults.map(({ line, cause }) => (
              <li key={`${line} ${cause}`}>
                <Button action={() => area.current && selectLine(area.current, line)}>{say(WEB.line, { line })}</Button>{' '}
                {cause}
              </li>
            ))}
          </ul>
          <div class="row">
            {check?.games.map((id) => (
              <Button key={id} class="primary" action={() => screen.play(id)}>
                {say(WEB.playGame, { game: id })}
              </Button>
            ))}
          </div>
        </div>
      </aside>
    </>
  );
}
