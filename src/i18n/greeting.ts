/** For a person who starts the bare engine on a terminal. */
export const GREETING = [
  'bianqi is waiting for the commands of a GUI (UCI, UCCI, XBoard or MGTP).\n' +
    'To play a game yourself, press Ctrl-C and type: bianqi play\nFor the other commands: bianqi --help\n',
  'bianqi 正以引擎模式等待界面程式的指令（UCI、UCCI、XBoard 或 MGTP）。\n' +
    '想自己下棋，請按 Ctrl-C，再輸入：bianqi play\n其他指令請看：bianqi --help\n',
  'bianqi 正以引擎模式等待界面程序的命令（UCI、UCCI、XBoard 或 MGTP）。\n' +
    '想自己下棋，请按 Ctrl-C，再输入：bianqi play\n其他命令请看：bianqi --help\n',
] as const;

export const ASKS_FOR_HELP = /^\s*(help|[?？]|幫助|帮助)\s*$/i;
