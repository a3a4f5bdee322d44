import "./react-app.tsx";
import "./vue-app.ts";
