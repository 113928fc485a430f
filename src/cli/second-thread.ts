// The second thread's entry point.
import { serveTasks } from "../base/second-thread.ts";
import { screening } from "../checks/crd/screen.ts";
import { parsing } from "../repo/read-ahead.ts";

serveTasks([parsing, screening]);
