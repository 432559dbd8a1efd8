import { useState } from "react";

/** State that is kept in localStorage. Where that is blocked, as in a sandboxed preview, it lasts until a reload. */
export function useStoredState<Value>(key: string, initial: Value) {
  const [value, setValue] = useState<Value>(() => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
    }
  });
  function storeValue(next: Value) {
    setValue(next);
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {}
  }
  return [value, storeValue] as const;
}
