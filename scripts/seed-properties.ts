import fc from "fast-check";

// One fixed seed keeps every run alike. PROPERTY_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
