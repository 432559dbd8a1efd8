// The calls to `packer serve`. docs/service.md describes them.

import { useEffect, useState } from "react";
import { create } from "zustand";
import type { Scene } from "../viewer/scene";
import type { Fields, Form, Job, TableName, Units } from "./form";
import { readLocal, writeLocal } from "./state/local";
import { resolveSources } from "./units";

export interface ApiError {
  code: string;
  message: string;
  hints?: { option: string; field: string | null; value: string | null }[];
  row?: number; // of a packing list
  column?: string;
}

export interface FormResult {
  job: Job | null;
  totals: string;
  faults: {
    path: [] | [table: TableName, row: number, field: string];
    message: string;
    code: string;
  }[];
}

export interface ImportReport {
  kind: "list" | "job";
  notes: string[];
  note_details: { code: string; is_warning: boolean }[]; // of each note
  labels: Record<string, string>; // by field
  sheets: string[];
  tables: {
    sheet: string;
    columns: { letter: string; heading: string; field: string | null }[];
    rows: { row: number; cells: string[] }[];
  }[];
}

export interface ImportResponse {
  job?: Job;
  error?: ApiError;
  reading?: ImportReport;
}

export interface Preset {
  name: string;
  title: string;
  container: Fields;
}

export interface Example {
  name: string;
  title: string;
  description: string;
  job: Job;
}

export interface Progress {
  id?: string; // of a stream
  final: boolean;
  plan: unknown;
  scene: Scene;
}

/** `isUnauthorized` is set when the server responds with 401. */
export const useAuth = create(() => ({ token: readLocal<string>("token") ?? "", isUnauthorized: false }));

let rejectedToken: string | null = null; // the dialog opens once for each token

export function setToken(token: string): void {
  rejectedToken = null;
  writeLocal("token", token);
  useAuth.setState({ token, isUnauthorized: false });
}

class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is HttpError =>
  error instanceof HttpError && statuses.includes(error.status);

/** Replace the browser's generic network error with an actionable message. */
function throwConnectionError(error: Error): never {
  throw error.name === "AbortError"
    ? error
    : new Error("The server does not answer. Is packer serve still running?");
}

async function send(path: string, init: RequestInit = {}): Promise<Response> {
  const { token } = useAuth.getState();
  // Behind a proxy that rewrites Host, X-Requested-With shows that the request is same-origin.
  const headers = { "X-Requested-With": "PackerHand", ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`api/${path}`, { ...init, headers }).catch(throwConnectionError);
  if (response.status === 401 && token === useAuth.getState().token && token !== rejectedToken) {
    rejectedToken = token;
    useAuth.setState({ isUnauthorized: true });
  }
  return response;
}

async function requireSuccess(request: Promise<Response>): Promise<Response> {
  const response = await request;
  if (response.ok) return response;
  const errorBody = await response.json().catch(() => null); // a proxy may respond with HTML
  const { status } = response;
  throw new HttpError(status, errorBody?.error?.message ?? `The server answered with status ${status}.`);
}

export async function requestJson<Value = void>(
  method: string,
  path: string,
  body?: unknown,
): Promise<Value> {
  const response = await requireSuccess(send(path, { method, body: JSON.stringify(body) }));
  return (response.status === 204 ? undefined : response.json()) as Value;
}

export const post = (path: string, body: unknown, signal?: AbortSignal) =>
  requireSuccess(send(path, { method: "POST", body: JSON.stringify(body), signal }));

const buildUnitsQuery = ({ length, weight }: Units) => `units=${length}&weight_units=${weight}`;

export const readForm = async (form: Form, signal: AbortSignal): Promise<FormResult> =>
  (await post("form", resolveSources(form), signal)).json();

/** A 422 response is returned, not thrown: it includes the columns to correct. */
export async function importList(
  body: Blob,
  query: URLSearchParams,
  signal: AbortSignal,
): Promise<ImportResponse> {
  const request = send(`import?${query}`, { method: "POST", body, signal });
  return (await ((await request).status === 422 ? request : requireSuccess(request))).json();
}

/** Yields improving plans; the last is final. */
export async function* search(job: Job, seconds: number, signal: AbortSignal): AsyncGenerator<Progress> {
  const { body } = await post(`pack/stream?scene=true&time_limit=${seconds}`, job, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader?.read().catch(throwConnectionError);
  let partialLine = "";
  for (let chunk = await next(); chunk?.value; chunk = await next()) {
    const lines = chunk.value.split("\n");
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() ?? "";
    for (const line of lines) {
      const progress = JSON.parse(line);
      if (progress.error) throw new Error(progress.error.message);
      yield progress;
    }
  }
}

/** Yields one plan, which keeps as many placements of `previous` as possible. */
export async function* replan(
  job: Job,
  previous: unknown,
  seconds: number,
  signal: AbortSignal,
): AsyncGenerator<Progress> {
  const plan = await (await post(`replan?time_limit=${seconds}`, { job, plan: previous }, signal)).json();
  const { scene } = await (await post("check?scene=true", { job, plan }, signal)).json();
  yield { final: true, plan, scene };
}

export const stopSearch = (id: string) => post(`pack/stream/${id}/stop`, {});

export const exportPlan = (job: Job, plan: unknown, extension: string, title: string) =>
  post(`export/${extension}?${new URLSearchParams({ title })}`, { job, plan });
export const exportJob = (job: Job) => post("convert?format=json", job);
export const fetchTemplate = (units: Units) => requireSuccess(send(`template?${buildUnitsQuery(units)}`));

export const fetchPresets = async (units: Units, signal: AbortSignal): Promise<Preset[]> =>
  (await requireSuccess(send(`presets?${buildUnitsQuery(units)}`, { signal }))).json();

export const usePresets = (units: Units) => useList<Preset>(`presets?${buildUnitsQuery(units)}`);
export const useExamples = () => useList<Example>("examples");

/** Empty until loaded. A failure is reported by the form's validation request. */
function useList<Entry>(path: string): Entry[] {
  const token = useAuth((state) => state.token);
  const [entries, setEntries] = useState<Entry[]>([]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new token retries a rejected request
  useEffect(() => {
    const request = new AbortController();
    requireSuccess(send(path, { signal: request.signal }))
      .then((response) => response.json())
      .then(setEntries, () => {});
    return () => request.abort();
  }, [path, token]);
  return entries;
}
