import { PageError } from "./errors";
import { fetchAsUser } from "./token";

export function saveFile(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Saves a file once all of it has come. A plain link would carry no token, and could not report a failure. */
export async function downloadAsUser(url: string, locale: string) {
  const response = await fetchAsUser(url, { headers: { "accept-language": locale } });
  if (response.status === 401) throw new PageError("error.signedOutOfDownload");
  if (!response.ok) {
    const explained = response.headers.get("content-type")?.startsWith("text/plain");
    if (explained) throw new Error(await response.text());
    throw new PageError("error.download", { status: response.status });
  }
  const name = /filename="?([^";]+)/.exec(response.headers.get("content-disposition") ?? "")?.[1];
  saveFile(name ?? "export.csv", await response.blob());
}
