//! Getting a file onto the disk, as far as its file system can.

use std::fs::File;
use std::io;

/// As [`File::sync_all`]. A file system that cannot do that, such as a network share under macOS,
/// gets a plainer sync, or none.
pub fn sync(file: &File) -> io::Result<()> {
    first_supported([&|| file.sync_all(), &|| plain_sync(file)])
}

fn first_supported(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    ways.into_iter()
        .map(|way| way())
        .find(|outcome| !outcome.as_ref().is_err_and(is_unsupported))
        .unwrap_or(Ok(()))
}

#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(
        rustix::io::Errno::from_io_error(error),
        Some(rustix::io::Errno::NOTSUP | rustix::io::Errno::NOTTY)
    ) {
        return true;
    }
    matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    )
}

#[cfg(all(test, unix))]
#[test]
fn a_sync_that_is_not_supported_is_no_fault_but_one_that_fails_is() {
    use rustix::io::Errno;
    let fails = |errno: Errno| move || Err(errno.into());
    assert!(first_supported([&fails(Errno::NOTSUP), &fails(Errno::INVAL)]).is_ok());
    assert!(first_supported([&fails(Errno::NOTTY), &fails(Errno::IO)]).is_err());
    assert!(first_supported([&fails(Errno::NOSPC), &|| Ok(())]).is_err());
    // A pipe refuses every sync.
    let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
    assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
}
