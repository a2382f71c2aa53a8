/** What in a model's answer is a draft. */

import * as z from 'zod';
import { typedText } from '../../corpus/texts.ts';
import type { Failure } from './model.ts';

const tokens = z.int().min(0).catch(0);

export const completionSchema = z.object({
  choices: z
    .array(
      z.object({
        finish_reason: z.string().nullish(),
        message: z.object({
          content: z
            .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
            .nullish(),
          refusal: z.string().nullish(),
        }),
      }),
    )
    .min(1),
  usage: z.object({ prompt_tokens: tokens, completion_tokens: tokens }).nullish().catch(null),
});
export type Completion = z.output<typeof completionSchema>;

export type Outcome = { text: string } | { failure: Failure; detail?: string };

const TAGS = 'think|thinking|thought|reasoning|seed:think';
/** A chat template may hold the opening tag, so that only the closing one is in the answer. */
const REASONING_ENDS = new RegExp(`</(?:${TAGS})>|\\[/THINK\\]|<\\|channel\\|>final<\\|message\\|>`, 'i');
const REASONING_STARTS = new RegExp(`<(?:${TAGS})>|\\[THINK\\]|<\\|channel\\|>`, 'i');

const withoutReasoning = (content: string): string => {
  const parts = content.split(REASONING_ENDS).map((part) => part.split(REASONING_STARTS)[0].trim());
  // With nothing after the reasoning, the answer is what came before its opening tag, if it has one.
  return parts.at(-1) || (REASONING_STARTS.test(content.split(REASONING_ENDS)[0]) ? parts[0] : '');
};

/** Most servers flag no refusal. These are the usual openings of one in English. */
const REFUSAL =
  /^(?:(?:I['’]m|I am) (?:so |very |really )?(?:sorry|afraid)[,.]? (?:but )?(?:I|as|that|this)\b|(?:sorry|unfortunately)[,.] (?:but )?I\b|I apologi[sz]e|as an? (?:AI|(?:large )?language model)\b|I(?: (?:can['’]?t|cannot|can not|won['’]t|will not|am (?:unable|not able) to)|['’]m (?:unable|not able) to) (?:help|assist|provide|comply|fulfil+|write|generate|create|translate|answer|do (?:that|this))\b)/i;

const PREAMBLE =
  /^(?:(?:sure|certainly|of course|okay)\b[^\n]{0,120}|here(?: is|['’]s| are)\b[^\n]{0,120}):[ \t]*\n+|^(?:text|answer|translation):\s+/i;

function unwrapped(answer: string): string {
  const bare = answer.replace(PREAMBLE, '').trim();
  const text = (/^```[\w-]*\n([^`]*)```$/.exec(bare)?.[1] ?? bare).replace(/\s+/g, ' ').trim();
  return /^["“]([^"“”]+[.!?])["”]$/.exec(text)?.[1] ?? text;
}

/** `asked` is the prompt: a title in the data may read like a refusal. */
export function outcomeOf({ choices: [{ finish_reason, message }] }: Completion, asked: string): Outcome {
  if (message.refusal || finish_reason === 'content_filter') return { failure: 'refused' };
  if (finish_reason === 'length') return { failure: 'cut-off' };
  const { content } = message;
  const whole = Array.isArray(content)
    ? content.map(({ type, text }) => (type === 'text' ? text : '')).join('')
    : (content ?? '');
  const text = unwrapped(withoutReasoning(whole));
  const refusal = REFUSAL.exec(text)?.[0];
  if (refusal && !asked.toLowerCase().includes(refusal.toLowerCase())) return { failure: 'refused' };
  const typed = typedText.safeParse(text);
  if (typed.success) return { text: typed.data };
  return text ? { failure: 'error', detail: typed.error.issues[0].message } : { failure: 'empty' };
}
