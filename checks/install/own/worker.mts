import coins from "./coins.mjs";

coins.serve();
