import type { Command } from 'commander';
import { explainHouseRule, explainRules } from '../explain/rules.js';
import { addLookOptions, type LookOptions, lookOf } from '../terminal/style.js';
import { DEFAULT_GAME } from '../variants/catalogue.js';
import { loadVariant, lookUp } from '../variants/registry.js';

export function define(command: Command): void {
  addLookOptions(command)
    .argument('[variant]', 'a game, a game with house rules such as xiangqi+free-legs, or a house rule', DEFAULT_GAME)
    .action((name: string, options: LookOptions) => {
      const look = lookOf(options);
      const found = lookUp(name);
      const rules = found.filter((each) => 'apply' in each);
      const pages =
        rules.length > 0 && rules.length === found.length
          ? rules.map((rule) => explainHouseRule(rule, look))
          : [explainRules(loadVariant(name), look)];
      process.stdout.write(`${pages.join('\n\n')}\n`);
    });
}
