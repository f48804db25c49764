//! The addresses at which other machines may find this one.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// The names of adapters for containers, virtual machines and tunnels begin like this.
const VIRTUAL: [&str; 10] = [
    "docker",
    "br-",
    "veth",
    "vEthernet",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
];

/// The addresses that a server which is `bound` to all of them answers at, the likeliest first.
pub(super) fn served(bound: IpAddr) -> Vec<IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let usable = all.filter(|interface| {
        interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
    });
    let named = usable.map(|interface| (interface.name.clone(), interface.ip()));
    ranked(named.collect(), bound, of_default_route())
}

/// To connect a UDP socket sends nothing, but has the system choose the address that it would send
/// from. The target is reserved for examples, so only the default route leads there.
fn of_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(203, 0, 113, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The `routed` address comes first. After it, a real network goes before a virtual one, and the
/// kind of address that was bound before the other kind.
fn ranked(
    mut interfaces: Vec<(String, IpAddr)>,
    bound: IpAddr,
    routed: Option<IpAddr>,
) -> Vec<IpAddr> {
    interfaces.retain(|(_, address)| address.is_ipv4() || bound.is_ipv6());
    interfaces.sort_by_key(|(name, address)| {
        (
            Some(*address) != routed,
            VIRTUAL.iter().any(|prefix| name.starts_with(prefix)),
            address.is_ipv4() != bound.is_ipv4(),
        )
    });
    interfaces.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(all: &[(&str, &str)], bound: &str, routed: Option<&str>) -> String {
        let named = all
            .iter()
            .map(|(name, address)| (name.to_string(), address.parse().unwrap()));
        let routed = routed.map(|address| address.parse().unwrap());
        ranked(named.collect(), bound.parse().unwrap(), routed)[0].to_string()
    }

    #[test]
    fn the_default_route_goes_before_a_virtual_adapter_with_a_friendly_name() {
        let all = [("Ethernet 2", "192.0.2.1"), ("WLAN", "192.0.2.2")];
        assert_eq!(first(&all, "0.0.0.0", Some("192.0.2.2")), "192.0.2.2");
    }

    #[test]
    fn without_a_default_route_links_name_a_real_network_that_is_served() {
        let all = [
            ("docker0", "192.0.2.1"),
            ("eth0", "2001:db8::2"),
            ("eth0", "192.0.2.2"),
        ];
        assert_eq!(first(&all, "0.0.0.0", None), "192.0.2.2");
        assert_eq!(first(&all, "::", None), "2001:db8::2");
        assert_eq!(first(&all[..2], "0.0.0.0", None), "192.0.2.1");
    }
}
