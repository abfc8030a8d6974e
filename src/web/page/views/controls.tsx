// Small controls that several views use.
import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { WEB } from '../../../i18n/web.js';
import type { App } from '../app.js';
import { say } from '../preferences.js';

export const AppContext = createContext<App | undefined>(undefined);
export const useApp = (): App => useContext(AppContext) as App;

interface ButtonProps {
  /** Afterwards the page is drawn again, with any error. */
  readonly action: () => unknown;
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** For a button that shows only a sign. */
  readonly label?: string;
}

export function Button({ action, pressed, label, children, ...rest }: ButtonProps): JSX.Element {
  const app = useApp();
  return (
    <button
      type="button"
      {...rest}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      onClick={() => app.attempt(action)}
    >
      {children}
    </button>
  );
}

interface SelectProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, text: string])[];
  readonly action: (value: T) => unknown;
  readonly hidesLabel?: boolean;
}

export function Select<T extends string>({ label, value, options, action, hidesLabel }: SelectProps<T>): JSX.Element {
  const app = useApp();
  return (
    <label class="field">
      <span class={hidesLabel ? 'unseen' : undefined}>{label}</span>
      <select value={value} onChange={({ currentTarget }) => app.attempt(() => action(currentTarget.value as T))}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckboxProps {
  readonly checked: boolean;
  readonly action: (checked: boolean) => unknown;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

export function Checkbox({ action, children, ...rest }: CheckboxProps): JSX.Element {
  const app = useApp();
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        {...rest}
        onChange={({ currentTarget }) => app.attempt(() => action(currentTarget.checked))}
      />
      <span>{children}</span>
    </label>
  );
}

export function FileButton({ action, children }: { action: (file: File) => unknown; children: string }): JSX.Element {
  const app = useApp();
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    // The same file may be chosen again after it has been edited.
    input.value = '';
    if (file) app.attempt(() => action(file));
  };
  return (
    <label class="button">
      {children}
      <input type="file" class="unseen" onChange={onChange} />
    </label>
  );
}

/** A line of text that is given to `action` when Enter is pressed. It is cleared if `action` returns true. */
export function Entry({ label, action }: { label: string; action: (text: string) => unknown }): JSX.Element {
  const app = useApp();
  const onKeyDown = ({
    key,
    isComposing,
    currentTarget: input,
  }: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (key !== 'Enter' || isComposing || input.value.trim() === '') return;
    app.attempt(() => {
      if (action(input.value.trim()) === true) input.value = '';
    });
  };
  const plain = { autocapitalize: 'off', autocomplete: 'off', spellcheck: false } as const;
  return <input class="entry" type="text" aria-label={label} placeholder={label} {...plain} onKeyDown={onKeyDown} />;
}

/** A question that must be answered, or dismissed with Escape or a click beside it. */
export function Dialog(props: { title: string; dismiss: () => unknown; children: ComponentChildren }): JSX.Element {
  const app = useApp();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={props.title}
      onClose={() => app.attempt(props.dismiss)}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div>
        <h2>{props.title}</h2>
        <div class="answers">{props.children}</div>
      </div>
    </dialog>
  );
}

/** A question with the answers no and yes. Either closes it. */
export function Confirmation(props: { title: string; close: () => void; action: () => unknown }): JSX.Element {
  const { title, close, action } = props;
  const agree = (): unknown => {
    close();
    return action();
  };
  return (
    <Dialog title={title} dismiss={close}>
      <Button action={close}>{say(WEB.no)}</Button>
      <Button action={agree}>{say(WEB.yes)}</Button>
    </Dialog>
  );
}

export type Tab = readonly [name: string, content: () => ComponentChildren];

/** Only the chosen tab's content is made. The children stand above the tabs. */
export function Tabs({ tabs, children }: { tabs: readonly Tab[]; children?: ComponentChildren }): JSX.Element {
  const [chosen, choose] = useState(0);
  return (
    <aside class="panel">
      {children}
      <div class="tabs" role="tablist">
        {tabs.map(([name], index) => (
          <button key={name} type="button" role="tab" aria-selected={index === chosen} onClick={() => choose(index)}>
            {name}
          </button>
        ))}
      </div>
      <div class="tab" role="tabpanel" key={chosen}>
        {tabs[chosen][1]()}
      </div>
    </aside>
  );
}

/** The arrow keys, Home and End step through a game, unless a field or the board has the focus. */
export function useStepKeys(steps: Readonly<Record<string, () => unknown>>): void {
  const app = useApp();
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).closest(
        'input[type=text], input[type=search], textarea, select, dialog, .board',
      );
      if (isTaken || event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(steps, event.key)) return;
      event.preventDefault();
      app.attempt(steps[event.key]);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
