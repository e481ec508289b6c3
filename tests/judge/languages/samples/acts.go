var kept [][]byte

func dive(depth int) int { return dive(depth+1) % 9 }

func succeeded(err error) int {
	if err != nil {
		return 0
	}
	return 1
}

func act(what string, target string) int {
	switch what {
	case "print":
		fmt.Print("said ", target)
	case "wrong":
		fmt.Println(1)
		return 7
	case "crash":
		fmt.Println("last words")
		return []int{1}[len(what)] // the crash
	case "recurse":
		return dive(0)
	case "exit":
		os.Exit(0)
	case "stdin":
		if _, err := os.Stdin.Read(make([]byte, 1)); err != io.EOF {
			return 0
		}
	case "leak":
		kept = append(kept, bytes.Repeat([]byte{'x'}, 30<<20))
		time.Sleep(30 * time.Millisecond)
	case "spin":
		for {
		}
	case "flood":
		for {
			fmt.Println(strings.Repeat("t", 400))
		}
	case "hoard":
		for {
			kept = append(kept, bytes.Repeat([]byte{'x'}, 1<<20))
		}
	case "read":
		_, err := os.ReadFile(target)
		return succeeded(err)
	case "write":
		return succeeded(os.WriteFile(target, nil, 0o644))
	case "connect":
		port, _ := strconv.Atoi(target)
		socket, _ := syscall.Socket(syscall.AF_INET, syscall.SOCK_STREAM, 0)
		return succeeded(syscall.Connect(socket, &syscall.SockaddrInet4{Port: port, Addr: [4]byte{127, 0, 0, 1}}))
	case "spawn":
		_, err := os.StartProcess("/bin/sh", []string{"sh", "-c", "exit 0"}, &os.ProcAttr{})
		return succeeded(err)
	case "environment":
		return min(len(os.Getenv(target)), 1)
	}
	return 1
}
