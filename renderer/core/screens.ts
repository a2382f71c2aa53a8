import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';

/** What `renderer/AREA/screen.tsx` exports, in a list called `screens`. */
export interface Screen {
  /** Its name in routes. */
  id: string;
  title: string;
  icon: LucideIcon;
  /** Its place in the sidebar: below 100 are the stages, from 100 the project's tools. */
  order: number;
  /** The id of the screen that it is listed under. */
  within?: string;
  /** Pass `lazy(...)` where it needs a heavy library. */
  component: ComponentType;
  /** Hidden from a curator who came by a link. */
  ownerOnly?: boolean;
  /** How much work waits there. Use `useBackgroundOperation`. */
  useWaiting?: () => number | undefined;
}

/** What `renderer/AREA/overview.tsx` and `settings.tsx` export, in a list called `sections`. */
export interface Section {
  title: string;
  order: number;
  component: ComponentType;
  ownerOnly?: boolean;
}

export function inOrder<Item extends { order: number }>(lists: Record<string, Item[]>): Item[] {
  return Object.values(lists)
    .flat()
    .sort((a, b) => a.order - b.order);
}

/** Each top entry, followed by the screens under it. One whose parent is not there is a top entry itself. */
export function inGroups(screens: Screen[]): Screen[][] {
  return screens
    .filter(({ within }) => !screens.some(({ id }) => id === within))
    .map((top) => [top, ...screens.filter(({ within }) => within === top.id)]);
}
