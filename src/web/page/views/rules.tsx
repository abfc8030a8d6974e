// The rule page of `explain/`, laid out as HTML.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import stringWidth from 'string-width';
import type { Position } from '../../../core/position.js';
import type { Variant } from '../../../core/variant.js';
import type { Text } from '../../../definition/phrase.js';
import { renderSvg } from '../../../diagram/svg.js';
import { Page } from '../../../explain/page.js';
import { explainRules } from '../../../explain/rules.js';
import { display, hasWesternPieces, preferences } from '../preferences.js';

/** As many characters of a diagram as fit the panel. */
const COLUMNS = 46;

/** A browser's Chinese characters are not twice as wide as its letters, so each is given its width in a terminal. */
const aligned = (line: string): (string | JSX.Element)[] =>
  line.split(/([^ -~])/u).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class={stringWidth(part) > 1 ? 'wide' : 'narrow'}>
        {part}
      </span>
    ),
  );

class HtmlPage extends Page {
  readonly parts: JSX.Element[] = [];

  override title(text: Text): void {
    this.parts.push(<h3>{this.word(text)}</h3>);
  }

  override heading(text: Text): void {
    this.parts.push(<h2>{this.word(text)}</h2>);
  }

  override text(text: Text, first = ''): void {
    this.parts.push(<p>{first + this.word(text)}</p>);
  }

  override list(items: readonly Text[]): void {
    if (items.length > 0)
      this.parts.push(
        <ul>
          {items.map((item, index) => (
            <li key={index}>{this.word(item)}</li>
          ))}
        </ul>,
      );
  }

  override board(position: Position): void {
    const picture = renderSvg(position, {
      viewer: 0,
      caption: '',
      language: this.style.language,
      western: hasWesternPieces(position.variant),
    });
    this.parts.push(<div class="start" dangerouslySetInnerHTML={{ __html: picture }} />);
  }

  override block(lines: readonly string[]): void {
    if (lines.length > 0) this.parts.push(<pre>{lines.flatMap((line) => [...aligned(line), '\n'])}</pre>);
  }
}

export function Rules({ variant }: { variant: Variant }): JSX.Element {
  return useMemo(() => {
    const page = new HtmlPage({ ...display().style, letters: hasWesternPieces(variant), columns: COLUMNS });
    explainRules(variant, page.style, page);
    return <article class="rules">{page.parts}</article>;
  }, [variant, preferences]);
}
