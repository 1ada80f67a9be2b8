// What the training command needs.
export { featureNames, featureRows, risingFeatures } from "./features.ts";
export { fewRecords, type GateKind, gateInputs, gateKind, isCertain } from "./gate.ts";
export { activation, type Network, scoreRow } from "./network.ts";
