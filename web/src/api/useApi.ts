import { useWords } from "../language/useWords";
import { apiIn } from "./client";

/** The API, answering in the language of this page or element. */
export const useApi = () => apiIn(useWords().locale);
