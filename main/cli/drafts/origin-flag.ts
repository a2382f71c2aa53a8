import { InvalidArgumentError, Option } from 'commander';
import { ORIGINS, type Origin } from '../../model/origin.ts';

function origins(typed: string, earlier: Origin[] = []): Origin[] {
  const named = typed.split(',').map((name) => {
    const origin = ORIGINS.find((known) => known === name.trim().toLowerCase());
    if (!origin) throw new InvalidArgumentError(`The origins are ${ORIGINS.join(', ')}.`);
    return origin;
  });
  return [...earlier, ...named];
}

export function originsOption(flag: string = '--origin', what: string = 'only texts of this origin'): Option {
  return new Option(`${flag} <origin>`, `${what}: ${ORIGINS.join(', ')}; repeatable`).argParser(origins);
}
