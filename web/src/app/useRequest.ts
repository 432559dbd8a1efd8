import { useEffect, useState } from "react";
import { useAuth } from "./api";

/** The latest result of `load`, which must be memoized. `mutate` runs a change, and then loads again. */
export function useRequest<Value>(load: () => Promise<Value>) {
  const token = useAuth((state) => state.token);
  const [value, setValue] = useState<Value>();
  const [loadError, setLoadError] = useState<Error>();
  const [mutation, setMutation] = useState<{ error?: Error }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: a mutation or a new token repeats the request
  useEffect(() => {
    let isCurrent = true;
    setLoadError(undefined);
    load().then(
      (loaded) => isCurrent && setValue(loaded),
      (error) => isCurrent && setLoadError(error),
    );
    return () => {
      isCurrent = false;
    };
  }, [load, token, mutation]);
  const mutate = (change: () => Promise<unknown>) =>
    change().then(
      () => setMutation({}),
      (error) => setMutation({ error }),
    );
  return { value, error: mutation.error ?? loadError, mutate };
}
