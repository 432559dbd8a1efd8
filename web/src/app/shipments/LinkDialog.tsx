import { ExternalLink } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { useState } from "react";
import { Dialog } from "../Dialog";
import { DialogError } from "../ListDialog";
import { useFormStore } from "../state/formStore";
import { readLocal, writeLocal } from "../state/local";
import { useSearch } from "../state/search";
import { closeDialog, reportError } from "../state/ui";
import { useRequest } from "../useRequest";
import { createLink, revokeLinks } from "./api";
import { freezePlan, save, useShipment } from "./autosave";

const PAGE_URL = new URL(".", location.href);
const QR_PIXELS = 232;
const isLoopback = ({ hostname }: URL) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

async function fetchLinkKey(): Promise<string> {
  freezePlan();
  await save();
  const { id, planId, status, error } = useShipment.getState();
  if (status === "failed") throw error;
  return (await createLink(id, planId as string)).key;
}

/** The URL of the page at `host`, such as "192.168.1.20:8000"; this page's own if that is invalid. */
function parsePageUrl(host: string): URL {
  const text = `${host.trim().replace(/\/+$/, "")}/`;
  return URL.parse(/^https?:\/\//.test(text) ? text : `http://${text}`) ?? PAGE_URL;
}

/** The read-only link of the plan on the screen. */
export function LinkDialog() {
  const { id, planId } = useShipment();
  const result = useSearch((search) => search.result);
  const isStale = useFormStore((state) => state.form !== result?.form);
  const { value: key, error } = useRequest(fetchLinkKey);
  const [host, setHost] = useState(() => readLocal<string>("loaderHost") ?? "");
  const [copiedLink, setCopiedLink] = useState("");
  const pageUrl = parsePageUrl(host);
  const link = new URL(`loader.html#${key}`, pageUrl).href;

  return (
    <Dialog title="Link for the loader" className="link-dialog" onClose={closeDialog}>
      <div className="body">
        <p className="muted">
          It opens this plan as it is now, read-only, and nothing else. It needs no token.
        </p>
        {!!result?.scene.violations.length && <p className="link-warning">This plan breaks the rules.</p>}
        {isStale && <p className="link-warning">The tables have changed since this plan was made.</p>}
        {key && (
          <>
            <QRCodeSVG value={link} size={QR_PIXELS} level="M" marginSize={4} title="QR code of the link" />
            <div className="setting">
              <input aria-label="Link" readOnly value={link} onFocus={(event) => event.target.select()} />
              {isSecureContext && (
                <button
                  type="button"
                  className="button"
                  onClick={() =>
                    navigator.clipboard.writeText(link).then(() => setCopiedLink(link), reportError)
                  }
                >
                  {copiedLink === link ? "Copied" : "Copy"}
                </button>
              )}
            </div>
          </>
        )}
        {isLoopback(pageUrl) && (
          <p className="link-warning">
            A phone cannot reach {pageUrl.hostname}. Start the server with <code>--host 0.0.0.0</code>, and
            enter its address on your network.
          </p>
        )}
        {isLoopback(PAGE_URL) && (
          <label className="setting">
            Server address
            <input
              placeholder="192.168.1.20:8000"
              maxLength={200}
              value={host}
              onChange={({ target }) => {
                setHost(target.value);
                writeLocal("loaderHost", target.value);
              }}
            />
          </label>
        )}
      </div>
      <DialogError error={error} />
      {key && (
        <footer>
          <button
            type="button"
            className="button"
            onClick={() =>
              revokeLinks(id, planId as string)
                .catch(reportError)
                .finally(closeDialog)
            }
          >
            Revoke the link
          </button>
          <a className="button primary" href={`loader.html#${key}`} target="_blank" rel="noopener">
            <ExternalLink /> Open it
          </a>
        </footer>
      )}
    </Dialog>
  );
}
