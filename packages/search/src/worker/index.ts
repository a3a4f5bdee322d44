export { SearchError } from "../error.js";
export { type CallOptions, type Connection, type ConnectOptions, connect } from "./connect.js";
export type { WorkerLike } from "./endpoint.js";
export type { CallContext, ErrorData, Handlers } from "./protocol.js";
export { serve } from "./serve.js";
