import type { Command } from 'commander';
import { playedVariant } from '../explain/game-names.js';
import { explainHouseRule, explainRules } from '../explain/rules.js';
import { addStyleOptions, type StyleOptions, textStyleOf } from '../terminal/style.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { lookUp } from '../variants/registry.js';

export function define(command: Command): void {
  addStyleOptions(command)
    .argument('[variant]', 'a game, a game with house rules such as xiangqi+free-legs, or a house rule', DEFAULT_GAME)
    .action((name: string, options: StyleOptions) => {
      const style = textStyleOf(options);
      const found = lookUp(name);
      const rules = found.filter((each) => 'apply' in each);
      const pages =
        rules.length > 0 && rules.length === found.length
          ? rules.map((rule) => explainHouseRule(rule, style))
          : [explainRules(playedVariant(name), style)];
      process.stdout.write(`${pages.join('\n\n')}\n`);
    });
}
