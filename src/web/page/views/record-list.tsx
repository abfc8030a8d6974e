import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { recordTitle } from '../../../explain/record-title.js';
import { errorText } from '../../../i18n/error-text.js';
import { WEB } from '../../../i18n/web.js';
import type { RecordEntry } from '../../../records/reader.js';
import { hasText, variantName } from '../labels.js';
import { preferences, say } from '../preferences.js';
import type { RecordFile } from '../record-file.js';
import { studyFromFile } from '../screens/study.js';
import { Button, useApp } from './controls.js';

const MAX_LISTED = 200;

const titleOf = ({ record, error }: RecordEntry): string =>
  record ? recordTitle(record) || variantName(record.variant.id) : errorText(error, preferences.language);

/** The games of a file, to choose from. */
export function RecordList({ file, current }: { file: RecordFile; current?: RecordEntry }): JSX.Element {
  const app = useApp();
  const [wanted, want] = useState('');
  const titles = useMemo(() => file.entries.map((entry) => `${entry.number}. ${titleOf(entry)}`), [file, preferences]);
  const found = useMemo(() => [...titles.keys()].filter((index) => hasText(titles[index], wanted)), [titles, wanted]);
  return (
    <>
      <input
        type="search"
        aria-label={say(WEB.findRecord)}
        placeholder={say(WEB.findRecord)}
        onInput={({ currentTarget }) => want(currentTarget.value)}
      />
      <ul class="records">
        {found.slice(0, MAX_LISTED).map((index) => (
          <li key={index}>
            <Button
              pressed={file.entries[index] === current}
              action={() => studyFromFile(app, file, file.entries[index])}
            >
              {titles[index]}
            </Button>
          </li>
        ))}
      </ul>
      <p class="note">{found.length > MAX_LISTED && say(WEB.moreFound, { count: found.length - MAX_LISTED })}</p>
    </>
  );
}
