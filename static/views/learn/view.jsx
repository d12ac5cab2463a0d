/** The Learn view. */
import { Layout } from "../layout.jsx";

export const LearnView = () => <Layout>{null}</Layout>;
