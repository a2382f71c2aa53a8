import { ChevronDown, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { formatCount } from '../../main/common/counts.ts';
import { linkTo } from '../core/route.ts';
import type { Screen } from '../core/screens.ts';

const FIRST_TOOL = 100;

function Waiting({ useWaiting }: { useWaiting: () => number | undefined }): ReactNode {
  const count = useWaiting();
  return count ? (
    <span className="count" title="Work waiting">
      {formatCount(count)}
    </span>
  ) : null;
}

/** The sidebar's entries. The group of the current screen is open. */
export function ScreenLinks({ groups, current }: { groups: Screen[][]; current: Screen }): ReactNode {
  const link = ({ id, title, icon: Icon, useWaiting }: Screen, mark?: ReactNode): ReactNode => (
    <a key={id} className="row" href={linkTo(id)} aria-current={id === current.id ? 'page' : undefined}>
      <Icon size={15} aria-hidden />
      <span className="grow clip">{title}</span>
      {useWaiting && <Waiting useWaiting={useWaiting} />}
      {mark}
    </a>
  );
  const firstTool = groups.find(([{ order }]) => order >= FIRST_TOOL);
  return groups.map((group) => {
    const [top, ...within] = group;
    const isOpen = group.includes(current);
    const Chevron = isOpen ? ChevronDown : ChevronRight;
    return (
      <Fragment key={top.id}>
        {group === firstTool && <hr />}
        {link(top, within.length > 0 && <Chevron size={13} aria-hidden />)}
        {within.length > 0 && (
          <div className={isOpen ? 'within' : 'within closed'}>{within.map((screen) => link(screen))}</div>
        )}
      </Fragment>
    );
  });
}
