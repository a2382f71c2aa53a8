import { text } from 'node:stream/consumers';
import * as z from 'zod';
import { requireKnownFields } from '../api/input.ts';
import { type OperationName, operationNamed, operations } from '../api/operations.ts';
import { columns } from '../common/columns.ts';
import { UserError } from '../common/errors.ts';
import { parseJson } from '../formats/json.ts';
import type { Commands } from './terminal.ts';

async function inputOf(given: string): Promise<object> {
  const input =
    given === '-' ? parseJson(await text(process.stdin), 'Standard input') : parseJson(given, '--input');
  if (input && typeof input === 'object' && !Array.isArray(input)) return input;
  throw new UserError('The input must be a JSON object, such as {"category": "Airport"}.');
}

const schemaOf = (name: string): object =>
  z.toJSONSchema(operationNamed(name).input, { io: 'input', unrepresentable: 'any' });

export const callCommands: Commands = (program, cli) => {
  program
    .command('call [operation] [project]')
    .description('run any operation, and print its result as JSON; with no operation, list them')
    .option('--input <json>', 'a JSON object, or - to read one from standard input', '{}')
    .option('--schema', 'print the JSON Schema of its input, and run nothing')
    .action(
      async (
        name: string | undefined,
        project: string | undefined,
        flags: { input: string; schema?: boolean },
      ) => {
        if (!name) {
          const listed = [...operations.keys()]
            .sort()
            .map((each) => ({ name: each, kind: operationNamed(each).kind }));
          return cli.print({ operations: listed }, () =>
            columns(listed.map((each) => [each.name, each.kind])),
          );
        }
        if (flags.schema) return cli.print(schemaOf(name), (schema) => JSON.stringify(schema, null, 2));
        const operation = operationNamed(name);
        const input = await inputOf(flags.input);
        requireKnownFields(name, operation, input);
        if (project) await cli.open(project);
        cli.printJson((await cli.call(name as OperationName, input)) ?? null);
      },
    );

  program
    .command('pipe', { hidden: true })
    .description('serve the library over standard input and output, for the Python package')
    .action(async () => (await import('./pipe.ts')).servePipe(process.stdin, process.stdout));
};
