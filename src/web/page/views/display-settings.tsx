import type { JSX } from 'preact';
import { NOTATION_NAMES, WEB } from '../../../i18n/web.js';
import { NOTATIONS } from '../../../notation/notations.js';
import { prefer, preferences, say } from '../preferences.js';
import { Select } from './controls.js';

export function DisplaySettings(): JSX.Element {
  return (
    <div class="fields">
      <Select
        label={say(WEB.notation)}
        value={preferences.notation ?? ''}
        options={[['', say(WEB.usual)], ...NOTATIONS.map((each) => [each, say(NOTATION_NAMES[each])] as const)]}
        action={(notation) => prefer({ notation: notation || undefined })}
      />
      <Select
        label={say(WEB.pieces)}
        value={preferences.pieces ?? ''}
        options={[
          ['', say(WEB.usual)],
          ['chinese', say(WEB.chinesePieces)],
          ['western', say(WEB.westernPieces)],
        ]}
        action={(pieces) => prefer({ pieces: pieces || undefined })}
      />
    </div>
  );
}
