//! The system calls that std lacks. Each structure and constant has its name in Microsoft's
//! reference for the Windows API.

use std::ffi::c_void;
use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::io::{
    AsHandle, BorrowedHandle, FromRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle, RawHandle,
};
use std::process::Child;
use std::ptr::{from_mut, from_ref, null, null_mut};
use std::time::Duration;

pub const CREATE_SUSPENDED: u32 = 0x4;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION: i32 = 1;
const JOB_OBJECT_BASIC_PROCESS_ID_LIST: i32 = 3;
const JOB_OBJECT_EXTENDED_LIMIT_INFORMATION: i32 = 9;
const PROCESS_VM_READ: u32 = 0x10;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const STILL_ACTIVE: u32 = 259;
const TH32CS_SNAPTHREAD: u32 = 0x4;
const THREAD_SUSPEND_RESUME: u32 = 0x2;

/// `JOBOBJECT_BASIC_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct BasicLimits {
    user_times: [i64; 2],
    flags: u32,
    working_set_sizes: [usize; 2],
    active_processes: u32,
    affinity: usize,
    priority_class: u32,
    scheduling_class: u32,
}

/// `JOBOBJECT_EXTENDED_LIMIT_INFORMATION`
#[repr(C)]
#[derive(Default)]
struct ExtendedLimits {
    basic: BasicLimits,
    io_counters: [u64; 6],
    memory_limits: [usize; 2],
    memory_peaks: [usize; 2],
}

/// `JOBOBJECT_BASIC_ACCOUNTING_INFORMATION`, whose times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct Accounting {
    user_time: i64,
    kernel_time: i64,
    times_of_this_period: [i64; 2],
    page_faults: u32,
    process_counts: [u32; 3],
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; 1024],
}

/// `PROCESS_MEMORY_COUNTERS`
#[repr(C)]
#[derive(Default)]
struct MemoryCounters {
    size: u32,
    page_faults: u32,
    peak_working_set: usize,
    other_sizes: [usize; 7],
}

/// `THREADENTRY32`
#[repr(C)]
#[derive(Default)]
struct ThreadEntry {
    size: u32,
    usage: u32,
    id: u32,
    owner: u32,
    priorities: [i32; 2],
    flags: u32,
}

#[link(name = "kernel32")]
unsafe extern "system" {
    fn CreateJobObjectW(attributes: *const c_void, name: *const u16) -> HandleOrNull;
    fn SetInformationJobObject(
        job: BorrowedHandle,
        class: i32,
        data: *const c_void,
        len: u32,
    ) -> i32;
    fn QueryInformationJobObject(
        job: BorrowedHandle,
        class: i32,
        data: *mut c_void,
        len: u32,
        written: *mut u32,
    ) -> i32;
    fn CreatePipe(
        reader: &mut RawHandle,
        writer: &mut RawHandle,
        attributes: *const c_void,
        size: u32,
    ) -> i32;
    safe fn AssignProcessToJobObject(job: BorrowedHandle, process: BorrowedHandle) -> i32;
    safe fn TerminateJobObject(job: BorrowedHandle, status: u32) -> i32;
    safe fn OpenProcess(access: u32, is_inherited: i32, id: u32) -> HandleOrNull;
    safe fn GetExitCodeProcess(process: BorrowedHandle, status: &mut u32) -> i32;
    fn K32GetProcessMemoryInfo(
        process: BorrowedHandle,
        counters: &mut MemoryCounters,
        len: u32,
    ) -> i32;
    safe fn CreateToolhelp32Snapshot(flags: u32, process: u32) -> HandleOrInvalid;
    safe fn Thread32First(snapshot: BorrowedHandle, entry: &mut ThreadEntry) -> i32;
    safe fn Thread32Next(snapshot: BorrowedHandle, entry: &mut ThreadEntry) -> i32;
    safe fn OpenThread(access: u32, is_inherited: i32, id: u32) -> HandleOrNull;
    safe fn ResumeThread(thread: BorrowedHandle) -> u32;
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

fn owned(handle: impl TryInto<OwnedHandle>) -> io::Result<OwnedHandle> {
    handle.try_into().map_err(|_| io::Error::last_os_error())
}

fn len_of<T>() -> u32 {
    size_of::<T>() as u32
}

/// Its processes end when it is dropped, or when we do, and one that crashes shows no dialog.
pub struct Job {
    handle: OwnedHandle,
}

impl Job {
    pub fn new() -> io::Result<Job> {
        // SAFETY: both pointers may be null.
        let job = owned(unsafe { CreateJobObjectW(null(), null()) })?;
        let mut limits = ExtendedLimits::default();
        limits.basic.flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, len) = (JOB_OBJECT_EXTENDED_LIMIT_INFORMATION, len_of::<ExtendedLimits>());
        // SAFETY: the structure is that of the class, and has this length.
        succeeded(unsafe {
            SetInformationJobObject(job.as_handle(), class, from_ref(&limits).cast(), len)
        })?;
        Ok(Job { handle: job })
    }

    pub fn take_in(&self, child: &Child) -> io::Result<()> {
        succeeded(AssignProcessToJobObject(self.handle.as_handle(), child.as_handle()))
    }

    pub fn terminate(&self) {
        TerminateJobObject(self.handle.as_handle(), 1);
    }

    /// Of all its processes, ended or not. None if the system keeps no accounts, which shows in
    /// that no page was ever fetched.
    pub fn cpu_time(&self) -> Option<Duration> {
        let accounts = self.query(JOB_OBJECT_BASIC_ACCOUNTING_INFORMATION, Accounting::default());
        let ticks = (accounts.user_time + accounts.kernel_time) as u64;
        (accounts.page_faults > 0 || ticks > 0).then(|| Duration::from_nanos(100 * ticks))
    }

    pub fn process_ids(&self) -> Vec<u32> {
        let empty = ProcessIds { assigned: 0, listed: 0, ids: [0; 1024] };
        let list = self.query(JOB_OBJECT_BASIC_PROCESS_ID_LIST, empty);
        list.ids.iter().take(list.listed as usize).map(|&id| id as u32).collect()
    }

    /// `data` is a structure of plain numbers, and stays as it is if the call fails.
    fn query<T>(&self, class: i32, mut data: T) -> T {
        let place = from_mut(&mut data).cast();
        // SAFETY: it writes no more than the length given, and any bits are valid in `T`.
        unsafe {
            QueryInformationJobObject(
                self.handle.as_handle(),
                class,
                place,
                len_of::<T>(),
                null_mut(),
            )
        };
        data
    }
}

pub struct Process {
    handle: OwnedHandle,
}

impl Process {
    pub fn open(id: u32) -> Option<Process> {
        owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, 0, id))
            .ok()
            .map(|handle| Process { handle })
    }

    /// Of its resident memory, in bytes.
    pub fn peak(&self) -> Option<u64> {
        let size = len_of::<MemoryCounters>();
        let mut counters = MemoryCounters { size, ..MemoryCounters::default() };
        // SAFETY: the structure has this length.
        succeeded(unsafe { K32GetProcessMemoryInfo(self.handle.as_handle(), &mut counters, size) })
            .ok()?;
        (counters.peak_working_set > 0).then_some(counters.peak_working_set as u64)
    }
}

pub fn is_running(process: u32) -> bool {
    match owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, process)) {
        Ok(process) => {
            let mut status = STILL_ACTIVE;
            GetExitCodeProcess(process.as_handle(), &mut status);
            status == STILL_ACTIVE
        }
        Err(cause) => cause.kind() == io::ErrorKind::PermissionDenied,
    }
}

/// Lets a suspended child run. std keeps its thread to itself, so that is sought among all. Another
/// program may have added one of its own, so each is woken.
pub fn resume(child: &Child) -> io::Result<()> {
    let snapshot = owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
    let mut entry = ThreadEntry { size: len_of::<ThreadEntry>(), ..ThreadEntry::default() };
    succeeded(Thread32First(snapshot.as_handle(), &mut entry))?;
    let mut result = Err(io::Error::other("it has no thread to wake"));
    loop {
        if entry.owner == child.id() {
            result = wake(entry.id).or(result);
        }
        entry.size = len_of::<ThreadEntry>();
        if Thread32Next(snapshot.as_handle(), &mut entry) == 0 {
            return result;
        }
    }
}

fn wake(thread: u32) -> io::Result<()> {
    let thread = owned(OpenThread(THREAD_SUSPEND_RESUME, 0, thread))?;
    succeeded((ResumeThread(thread.as_handle()) != u32::MAX).into())
}

/// One that holds as much as Linux's. std's holds 4 KB, which a batch of questions would fill.
pub fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    const CAPACITY: u32 = 1 << 16;
    let (mut reader, mut writer) = (null_mut(), null_mut());
    // SAFETY: the attributes may be null, and on success both handles are new and ours alone.
    unsafe {
        succeeded(CreatePipe(&mut reader, &mut writer, null(), CAPACITY))?;
        Ok((PipeReader::from_raw_handle(reader), PipeWriter::from_raw_handle(writer)))
    }
}
