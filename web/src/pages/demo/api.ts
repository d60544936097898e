import { apiIn } from "../../api/client";

export const { mutate } = apiIn("en");
