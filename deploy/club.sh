#!/bin/bash
# Hosts Rescapés on Debian 12, behind nginx. Run it as root, from a clone: docs/hosting.md has the steps.
set -euo pipefail

RESCAPES=/opt/rescapes/bin/rescapes
SQLITE=/var/lib/rescapes/tables.db
PROGRAM=/etc/supervisor/conf.d/rescapes.conf
SITE=/etc/nginx/conf.d/rescapes.conf
DAILY=/etc/cron.daily/rescapes

install_package() {
    apt-get update
    apt-get install -y python3-venv python3-dev gcc nginx supervisor sqlite3 cron curl openssl
    id rescapes &> /dev/null || useradd --system --create-home --home-dir /var/lib/rescapes rescapes
    chmod 700 /var/lib/rescapes
    # Debian's Python, since the rescapes user can't run one that lives in root's home.
    /usr/bin/python3 -m venv /opt/rescapes
    /opt/rescapes/bin/pip install '.[postgres]'
}

keep_running() {
    [ -e $PROGRAM ] || cat > $PROGRAM <<END
[program:rescapes]
command=$RESCAPES serve --no-browser --db $SQLITE
    --public-url https://$name --port 864%(process_num)d
numprocs=1
numprocs_start=2
process_name=%(process_num)d
user=rescapes
autorestart=true
redirect_stderr=true
END
    supervisorctl pid &> /dev/null || service supervisor start
    supervisorctl update
}

put_nginx_in_front() {
    [ -e /etc/ssl/private/rescapes.key ] || openssl req -x509 -newkey rsa:2048 -nodes -subj "/CN=$name" \
        -keyout /etc/ssl/private/rescapes.key -out /etc/ssl/certs/rescapes.crt 2> /dev/null
    [ -e $SITE ] || cat > $SITE <<END
upstream rescapes { server 127.0.0.1:8642; }
map \$http_upgrade \$rescapes_connection { default upgrade; '' close; }

server {
    listen 80;
    server_name $name;
    access_log off;
    return 301 https://$name\$request_uri;
}

server {
    listen 443 ssl;
    server_name $name;
    ssl_certificate /etc/ssl/certs/rescapes.crt;
    ssl_certificate_key /etc/ssl/private/rescapes.key;
    # A table's address is enough to watch it, and both logs would hold it.
    access_log off;
    error_log /var/log/nginx/error.log crit;

    location / {
        proxy_pass http://rescapes;
        proxy_http_version 1.1;
        proxy_set_header Host \$http_host;
        proxy_set_header X-Forwarded-For \$remote_addr;
        proxy_set_header Upgrade \$http_upgrade;
        proxy_set_header Connection \$rescapes_connection;
    }
}
END
    service nginx restart
}

# Takes the copy's suffix, and the command that writes it to $part.
back_up_daily() {
    cat > $DAILY <<END
#!/bin/sh -e
# A copy gets its name only once it is whole, so a failure spoils no earlier one.
umask 077
part=/var/backups/rescapes.part
rm -f \$part
$2
sync \$part
mv \$part "/var/backups/rescapes-\$(date +%F).$1"
find /var/backups/ -name 'rescapes-*.$1' -mtime +30 -delete
END
    chmod +x $DAILY
    $DAILY
}

is_on_postgres() { grep --quiet postgresql: $PROGRAM; }

set_up() {
    name=$1
    install_package
    keep_running
    put_nginx_in_front
    curl --silent --show-error --fail --retry 6 --insecure --output /dev/null \
        --resolve "$name:443:127.0.0.1" "https://$name/api/games"
    is_on_postgres ||
        back_up_daily db "sqlite3 -readonly -cmd '.timeout 10000' $SQLITE \"VACUUM INTO '\$part'\""
    echo Ready
}

upgrade() {
    $DAILY
    install_package
    supervisorctl restart 'rescapes:*'
}

move_to_postgres() {
    apt-get install -y postgresql
    service postgresql start
    runuser -u postgres -- createuser rescapes
    runuser -u postgres -- createdb --owner rescapes --encoding UTF8 --locale C --template template0 rescapes
    supervisorctl stop 'rescapes:*'
    runuser -u rescapes -- $RESCAPES tables copy --db $SQLITE --to postgresql:///rescapes
    sed -i "s|--db $SQLITE|--db postgresql:///rescapes|; s/numprocs=1/numprocs=2/" $PROGRAM
    supervisorctl update
    # Without max_fails=0, nginx would answer 502 for ten seconds after the processes are back.
    sed -i 's/:8642;/:8642 max_fails=0; server 127.0.0.1:8643 max_fails=0;/' $SITE
    service nginx reload
    back_up_daily dump "runuser -u postgres -- pg_dump --format custom rescapes > \$part"
}

restore() {
    local copy=/var/backups/rescapes-$1 script=/var/backups/rescapes.sql
    supervisorctl stop 'rescapes:*'
    trap "rm -f $script; supervisorctl start 'rescapes:*'" EXIT
    if is_on_postgres; then
        # One transaction: nothing stays that a later release added, and a damaged copy changes nothing.
        (umask 077 && pg_restore --file $script "$copy.dump")
        runuser -u postgres -- psql --quiet --single-transaction --set ON_ERROR_STOP=1 --dbname rescapes \
            --command 'DROP SCHEMA public CASCADE; CREATE SCHEMA public AUTHORIZATION pg_database_owner' \
            --file - < $script
    else
        install -o rescapes -m 600 "$copy.db" $SQLITE
        rm -f $SQLITE-wal $SQLITE-shm
    fi
}

case "${1-} $#" in
"install 2") set_up "$2" ;;
"upgrade 1") upgrade ;;
"restore 2") restore "$2" ;;
"postgres 1") move_to_postgres ;;
*)
    echo "Usage: deploy/club.sh install NAME | upgrade | restore YYYY-MM-DD | postgres" >&2
    exit 2
    ;;
esac
