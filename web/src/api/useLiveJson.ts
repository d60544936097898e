import { useEffect, useState } from "react";
import { getJson } from "./config";
import { revision } from "./refresh";

/** A JSON file of the server's, fetched again at each refresh. The last answer is kept through an error. */
export function useLiveJson<Body>(path: string) {
  const [answer, setAnswer] = useState<{ data?: Body; error?: unknown }>({});
  const latest = revision.useValue();
  useEffect(() => {
    getJson<Body>(path).then(
      (data) => setAnswer({ data }),
      (error: unknown) => setAnswer((last) => ({ ...last, error })),
    );
  }, [path, latest]);
  return answer;
}
