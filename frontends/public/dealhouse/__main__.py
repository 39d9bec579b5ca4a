from frontends.cli.launch import main

if __name__ == "__main__":
    main()
