//! Whole judgements with no process. The programs are closures and their time is imagined, so slow and
//! unsteady programs are quick to test, and do the same every time.

mod causes;
mod find_failure;
mod screen;
mod script;
mod watched;
