//! Work on several threads, with the results in order.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

/// Each of `threads` threads takes a job and does `work` on it, while the job is still in that
/// core's cache. Each keeps one `tool` for all its jobs.
/// The caller's thread gets the results in order, and few ever wait for it.
///
/// Once `accept` says `false`, no further job is taken. It still gets those that were under way.
pub(super) fn work_in_order<Tool, Job, Done: Send>(
    threads: usize,
    jobs: impl Iterator<Item = Job> + Send,
    tool: impl Fn() -> Tool + Sync,
    work: impl Fn(&mut Tool, Job) -> Done + Sync,
    mut accept: impl FnMut(Done) -> bool,
) {
    let is_wanted = AtomicBool::new(true);
    let mut jobs = Mutex::new(jobs.fuse());
    let work_off = |queue: SyncSender<Receiver<Done>>| {
        let mut tool = tool();
        while let Ok(mut jobs) = jobs.lock()
            && is_wanted.load(Ordering::Relaxed)
            && let Some(job) = jobs.next()
        {
            // The result's place in the queue is taken under the lock, so the queue is in order.
            let (reply, result) = sync_channel(1);
            let Ok(()) = queue.send(result) else { return };
            drop(jobs);
            _ = reply.send(work(&mut tool, job));
        }
    };
    thread::scope(|scope| {
        let (queue, results) = sync_channel(threads);
        for queue in std::iter::repeat_n(queue, threads) {
            _ = thread::Builder::new().spawn_scoped(scope, || work_off(queue));
        }
        for done in results.into_iter().map_while(|result| result.recv().ok()) {
            is_wanted.fetch_and(accept(done), Ordering::Relaxed);
        }
    });
    // Where no thread can be started, the caller's own still does the job.
    if is_wanted.into_inner()
        && let Ok(jobs) = jobs.get_mut()
    {
        let mut tool = tool();
        jobs.map(|job| work(&mut tool, job)).all(accept);
    }
}
