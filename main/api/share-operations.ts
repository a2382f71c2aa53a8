import * as z from 'zod';
import { UserError } from '../common/errors.ts';
import { progressOf } from '../corpus/lab.ts';
import { app, openTo } from '../project/operation.ts';
import { hasExpired, Links } from '../tools/lab/links.ts';
import { findStudy } from '../tools/study/study.ts';
import type { Session } from './session.ts';
import { serverOptions } from './sharing.ts';

/** Someone who has asked for nothing for this long has left. */
const PRESENT_MS = 90_000;

function statusOf({ db, workspace: { sharing } }: Session) {
  // A study lists its own participants.
  const people = new Links(db)
    .all()
    .filter(({ study }) => !study)
    .map((link) => {
      const { id, ...shown } = link;
      const seenAt = sharing?.lastSeen.get(id);
      return {
        ...shown,
        ...progressOf(db, link.name),
        studyName: (link.ratingStudy && findStudy(db, link.ratingStudy)?.name) ?? null,
        expired: hasExpired(link),
        present: seenAt !== undefined && Date.now() - seenAt < PRESENT_MS,
      };
    });
  return {
    server: sharing && { url: sharing.url, warning: sharing.warning, paused: sharing.paused },
    people,
  };
}

export const shareOperations = {
  'share.start': app(serverOptions, async (session: Session, options) => {
    const { url, warning } = await session.workspace.share(options);
    return { url, warning };
  }),

  'share.stop': app(z.object({}), async ({ workspace }: Session) => {
    await workspace.stopSharing();
    return {};
  }),

  'share.status': openTo(['curator'], app(z.object({}), statusOf)),

  'share.pause': openTo(
    ['curator'],
    app(z.object({ paused: z.boolean().default(true) }), ({ workspace }: Session, { paused }) => {
      if (!workspace.sharing) throw new UserError('The project is not being shared.');
      workspace.sharing.paused = paused;
      return { paused };
    }),
  ),
};
