import { formatCount, plural } from '../../common/counts.ts';
import { type DraftResult, FAILURE_TITLES, type Failure } from './model.ts';

export function resultInWords(result: DraftResult): string[] {
  const { drafts, blocked, recovered, failed, failures, requests, promptTokens, completionTokens } = result;
  const lost = Object.entries(failed).flatMap(([failure, count]) =>
    count ? `${formatCount(count)} ${FAILURE_TITLES[failure as Failure]}` : [],
  );
  const detail = failures.find((failure) => failure.detail)?.detail;
  return [
    `Made ${plural(drafts, 'draft')}${blocked ? `, of which a validator blocks ${formatCount(blocked)}` : ''}.`,
    recovered ? `Recovered ${plural(recovered, 'draft')} of an earlier run.` : '',
    lost.length ? `Answers not kept: ${lost.join(', ')}.` : '',
    detail ? `The first error: ${detail}.` : '',
    failed['cut-off'] ? 'A higher limit of tokens may help those that were cut off.' : '',
    requests
      ? `${plural(requests, 'request')}, with ${plural(promptTokens, 'token')} sent and ${formatCount(completionTokens)} received, as the server counts them.`
      : '',
  ].filter(Boolean);
}
