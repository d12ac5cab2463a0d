/** The Make view. */
import { Layout } from "../layout.jsx";

export const MakeView = () => <Layout>{null}</Layout>;
