//! The server, tested through the real binary.

mod backups;
mod clocks;
mod crashes;
mod deleting;
mod facts;
mod fixtures;
mod friends;
mod games;
mod guards;
mod hidden;
mod hints;
mod invitations;
mod launch;
mod levels;
mod live;
mod page;
mod positions;
mod programs;
mod puzzles;
mod records;
mod repeats;
mod reviews;
mod rooms;
mod seat_links;
