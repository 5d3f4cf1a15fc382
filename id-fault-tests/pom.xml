<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.idgen</groupId>
    <artifactId>id-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>id-fault-tests</artifactId>
  <description>Real processes against real servers that fail; not published</description>

  <properties>
    <!-- The Boot line of the applications under test. CosId needs this one. -->
    <faults.boot>${spring-boot4.version}</faults.boot>
    <spring-boot.version>${faults.boot}</spring-boot.version>
    <faults.tags>!long &amp; !comparison</faults.tags>
    <faults.outage-seconds>30</faults.outage-seconds>
    <!-- Where Debian puts it; the loader fills in $LIB. -->
    <faults.libfaketime>/usr/$LIB/faketime/libfaketimeMT.so.1</faults.libfaketime>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-spring-boot-starter</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-data-redis</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-test</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.idgen</groupId>
      <artifactId>id-stores</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.codemonstur</groupId>
      <artifactId>embedded-redis</artifactId>
      <version>${embedded-redis.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>redis.clients</groupId>
      <artifactId>jedis</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-web</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-jdbc</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>me.ahoo.cosid</groupId>
      <artifactId>cosid-core</artifactId>
      <version>${cosid.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <groups>${faults.tags}</groups>
          <systemPropertyVariables>
            <faults.outage-seconds>${faults.outage-seconds}</faults.outage-seconds>
            <faults.libfaketime>${faults.libfaketime}</faults.libfaketime>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Runs the scenarios even with -DskipTests, which then skips all other tests. -->
      <id>faults</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <skipITs>false</skipITs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <!-- Longer outages, and more clients and topologies. -->
      <id>long</id>
      <properties>
        <faults.tags>!comparison</faults.tags>
        <faults.outage-seconds>90</faults.outage-seconds>
      </properties>
    </profile>
    <profile>
      <!-- idgen and CosId side by side, and nothing else. Needs libfaketime. -->
      <id>cosid</id>
      <properties>
        <faults.tags>comparison</faults.tags>
      </properties>
      <dependencies>
        <dependency>
          <groupId>me.ahoo.cosid</groupId>
          <artifactId>cosid-spring-boot-starter</artifactId>
          <version>${cosid.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>me.ahoo.cosid</groupId>
          <artifactId>cosid-spring-redis</artifactId>
          <version>${cosid.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
