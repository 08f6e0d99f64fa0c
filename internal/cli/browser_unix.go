//go:build unix

package cli

import "syscall"

var ownProcessGroup = &syscall.SysProcAttr{Setsid: true}
