import { useVirtualizer } from "@tanstack/react-virtual";
import { type ComponentProps, type ReactNode, useEffect, useRef } from "react";

interface Props extends Omit<ComponentProps<"div">, "children"> {
  count: number;
  pixels: number; // of one item, along the list
  horizontal?: boolean;
  current?: number; // the item to keep in view, or -1
  children: (index: number) => ReactNode;
}

/** A list of which only the items near the scroll position exist. A plan may have tens of thousands. */
export function VirtualList({ count, pixels, horizontal = false, current = -1, children, ...rest }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count,
    horizontal,
    overscan: 6,
    estimateSize: () => pixels,
    getScrollElement: () => scroller.current,
  });
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);

  const [start, extent] = horizontal ? ["left", "width"] : ["top", "height"];
  return (
    <div ref={scroller} {...rest}>
      <div className="ph-list-content" style={{ [extent]: list.getTotalSize() }}>
        {list.getVirtualItems().map((item) => (
          <div key={item.key} style={{ [start]: item.start, [extent]: pixels }}>
            {children(item.index)}
          </div>
        ))}
      </div>
    </div>
  );
}
